// Hands waiting requests to model processes. Whatever arrives while they are busy makes up the next batch.
import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import { KecError } from "@kec/core-graph";
import { failureOf, type Outcome, type Setup, type TaskName, unwrap } from "./messages.js";
import { forkModelProcess, type ModelProcess } from "./process.js";

/** About 2,000 ordinary turns: a larger batch is no faster, and makes its members wait. */
const BATCH_CHARACTERS = 200_000;
const RESTART_DELAY_MS = 2000;

export interface PoolOptions {
  workers: number;
  maxWaiting: number;
  log(line: string): void;
  onBatch?(requests: number): void;
}

export interface PoolState {
  /** The processes that have loaded their models. */
  ready: readonly ModelProcess[];
  waiting: number;
  restarts: number;
}

export interface Pool {
  /** `signal` withdraws a request that is still waiting. */
  run(task: TaskName, body: string, signal?: AbortSignal): Promise<Outcome>;
  state(): PoolState;
  /** Ends the processes at once: wait for your results first. */
  close(): Promise<void>;
}

interface Job {
  task: TaskName;
  body: string;
  /** It was running when a process died, so it gets one more try, alone. */
  suspect: boolean;
  settle(outcome: Outcome): void;
}

function refusal(code: string, message: string): Outcome {
  return { failure: failureOf(new KecError(code, message)) };
}

const FULL: Outcome = refusal("QUEUE_FULL", "Too many requests are waiting. Try again in a moment.");
const NO_WORKER: Outcome = refusal("NO_WORKER", "The model's process could not be started again. See the log.");
const WITHDRAWN: Outcome = refusal("WITHDRAWN", "The client left before its request was run.");

/** The oldest job, and later ones of its kind that fit. */
function takeBatch(waiting: Set<Job>): Job[] {
  const [first] = waiting;
  const batch: Job[] = [];
  let room = BATCH_CHARACTERS;
  for (const job of waiting) {
    const joins = !first.suspect && !job.suspect && job.task === first.task && job.body.length <= room;
    if (job !== first && !joins) continue;
    batch.push(job);
    waiting.delete(job);
    room -= job.body.length;
  }
  return batch;
}

export async function startPool(setup: Setup, { workers, maxWaiting, log, onBatch }: PoolOptions): Promise<Pool> {
  const threads = Math.max(1, Math.floor(availableParallelism() / workers));
  const processes = new Map<ModelProcess, "loading" | "idle" | "busy">();
  const closing = new AbortController();
  let waiting = new Set<Job>();
  let restarts = 0;

  function ready(): ModelProcess[] {
    return [...processes.keys()].filter((worker) => processes.get(worker) !== "loading");
  }

  function dispatch(): void {
    for (const [worker, state] of processes) {
      if (state === "idle" && waiting.size > 0) void runBatch(worker, takeBatch(waiting));
    }
  }

  async function runBatch(worker: ModelProcess, batch: Job[]): Promise<void> {
    processes.set(worker, "busy");
    onBatch?.(batch.length);
    try {
      const outcomes = await worker.ask({ task: batch[0].task, bodies: batch.map(({ body }) => body) });
      processes.set(worker, "idle");
      for (const [at, job] of batch.entries()) job.settle(outcomes[at]);
    } catch (error) {
      if (batch[0].suspect) batch[0].settle({ failure: failureOf(error) });
      else waiting = new Set([...batch.map((job) => ({ ...job, suspect: true })), ...waiting]);
    }
    dispatch();
  }

  async function addProcess(): Promise<void> {
    const worker = forkModelProcess(threads);
    processes.set(worker, "loading");
    try {
      (await worker.ask(setup)).forEach(unwrap);
    } catch (error) {
      await worker.stop();
      processes.delete(worker);
      throw error;
    }
    processes.set(worker, "idle");
    void worker.ended.then((reason) => replace(worker, reason));
    dispatch();
  }

  async function replace(worker: ModelProcess, reason: string): Promise<void> {
    processes.delete(worker);
    if (closing.signal.aborted) return;
    restarts++;
    log(`A model process stopped (${reason}). Starting another.`);
    while (!closing.signal.aborted) {
      try {
        return await addProcess();
      } catch (error) {
        if (closing.signal.aborted) return;
        // It has seen no request yet, so its message is safe to log.
        log(`A model process did not start: ${failureOf(error).message}`);
        if (ready().length === 0) for (const job of waiting) if (waiting.delete(job)) job.settle(NO_WORKER);
        await setTimeout(RESTART_DELAY_MS, undefined, closing).catch(() => {});
      }
    }
  }

  async function close(): Promise<void> {
    closing.abort();
    await Promise.all([...processes.keys()].map((worker) => worker.stop()));
  }

  await Promise.all(Array.from({ length: workers }, addProcess)).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    run: (task, body, signal) =>
      new Promise((settle) => {
        if (waiting.size >= maxWaiting) return settle(FULL);
        const job = { task, body, suspect: false, settle };
        waiting.add(job);
        signal?.addEventListener("abort", () => waiting.delete(job) && settle(WITHDRAWN));
        // Requests that arrive in one turn of the event loop start together.
        setImmediate(dispatch);
      }),
    state: () => ({ ready: ready(), waiting: waiting.size, restarts }),
    close,
  };
}
