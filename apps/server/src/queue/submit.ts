import { createHash, randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { type ExplainAllOptions, type Explainer, loadModel } from "@kec/causes";
import { type Conversation, type Explanation, InputError, KecError } from "@kec/core-graph";
import { Queue } from "bullmq";
import { identityOf } from "../models/identity.js";
import { errorOf, type ModelChoice } from "../models/messages.js";
import { beginRun, type Submitted } from "./run.js";
import { type BatchJob, connect, PREFIX, PRESENCE, queueName } from "./store.js";

/** At a reconnection a second, about how long Redis may be away. */
const RECONNECTIONS = 30;
/** Keeps a batch of very long turns small. */
const BATCH_CHARACTERS = 1_000_000;
/** Enough that no worker idles while the oldest batch is awaited. */
const BATCHES_PER_WORKER = 3;

export interface QueueExplainerOptions extends ModelChoice {
  /** 2,048 by default, as in a local run. A conversation is never split. */
  batchTurns?: number;
  /** A run first clears what a killed one of this name, on this machine, left in Redis. Never run two of a name at once. */
  name?: string;
  /** Told when there is no worker to wait for; `console.error` by default. */
  log?(line: string): void;
}

export type QueueExplainer = Pick<Explainer, "explainAll" | "dispose">;

/** What came before a failure is yielded before it, as a local run would have explained it. */
async function* batchesOf(
  conversations: AsyncIterable<Conversation> | Iterable<Conversation>,
  batchTurns: number,
): AsyncGenerator<Conversation[] | { error: unknown }> {
  let [batch, turns, characters]: [Conversation[], number, number] = [[], 0, 0];
  const failures: { error: unknown }[] = [];
  try {
    for await (const conversation of conversations) {
      batch.push(conversation);
      turns += conversation.turns.length;
      for (const { text } of conversation.turns) characters += text.length;
      if (turns < batchTurns && characters < BATCH_CHARACTERS) continue;
      yield batch;
      [batch, turns, characters] = [[], 0, 0];
    }
  } catch (error) {
    failures.push({ error });
  }
  if (batch.length > 0) yield batch;
  yield* failures;
}

export async function createQueueExplainer(url: string, options: QueueExplainerOptions): Promise<QueueExplainer> {
  const { batchTurns = 2048, name, log = console.error } = options;
  const identity = identityOf(await loadModel(options.model), options);
  const redis = await connect(url, RECONNECTIONS);
  const queue = new Queue<BatchJob>(queueName(identity), { connection: redis, prefix: PREFIX });
  // Commands report their own failures.
  queue.on("error", () => {});
  let [seenWorker, toldOfWait] = [false, false];

  async function countWorkers(): Promise<number> {
    const [, count] = (await redis.pubsub("NUMSUB", PRESENCE + identity)) as [string, number];
    seenWorker ||= count > 0;
    const others = seenWorker ? [] : ((await redis.pubsub("CHANNELS", `${PRESENCE}*`)) as string[]);
    if (others.length > 0 && !others.includes(PRESENCE + identity)) {
      throw new InputError(
        "OTHER_MODEL",
        `The workers have another model or other settings (${others.join(", ").replaceAll(PRESENCE, "")}; here ${identity}). ` +
          "Give both sides the same --model, --knowledge, --threshold, --look-back and --precision.",
      );
    }
    if (count === 0 && !toldOfWait) log(`No worker has the model ${identity}. Waiting for kec worker to start.`);
    toldOfWait = count === 0;
    return count;
  }

  async function* explainAll(
    conversations: AsyncIterable<Conversation> | Iterable<Conversation>,
    { onError, onProgress }: ExplainAllOptions = {},
  ): AsyncGenerator<Explanation> {
    const runId = createHash("sha256").update(`${hostname()}\n${name ?? randomUUID()}`);
    const run = await beginRun(redis, queue, runId.digest("hex"));
    const pending: Submitted[] = [];
    let turns = 0;

    async function* collectDownTo(length: number): AsyncGenerator<Explanation> {
      while (pending.length > length) {
        const outcomes = await run.collect(pending[0], countWorkers);
        for (const conversation of pending.shift()?.conversations ?? []) turns += conversation.turns.length;
        onProgress?.(turns);
        for (const outcome of outcomes) {
          if ("value" in outcome) yield outcome.value;
          else if (onError) onError(errorOf(outcome.failure));
          else throw errorOf(outcome.failure);
        }
      }
    }

    try {
      for await (const batch of batchesOf(conversations, batchTurns)) {
        if ("error" in batch) {
          yield* collectDownTo(0);
          throw batch.error;
        }
        const workers = await countWorkers();
        pending.push(await run.submit(batch));
        yield* collectDownTo(BATCHES_PER_WORKER * workers);
      }
      yield* collectDownTo(0);
    } catch (error) {
      if (redis.status === "ready" || error instanceof KecError) throw error;
      const message = "Redis has gone away. When it is back, continue with --resume.";
      throw new KecError("NO_REDIS", message, { cause: error });
    } finally {
      await run.end(pending);
    }
  }

  return {
    explainAll,
    async dispose() {
      await queue.close();
      redis.disconnect();
    },
  };
}
