import { loadModel } from "@kec/causes";
import { Worker } from "bullmq";
import { identityOf } from "../models/identity.js";
import type { ModelChoice } from "../models/messages.js";
import { startPool } from "../models/pool.js";
import { type BatchJob, connect, PREFIX, PRESENCE, queueName, runKey, storeResult } from "./store.js";

/** Short, so that a dead worker's batch soon moves on. The model has its own process, so renewals are never late. */
const LOCK_MS = 4000;

export interface QueueWorkerOptions extends ModelChoice {
  /** Gets a line for each fault, with nothing of any conversation in it; `console.error` by default. */
  log?(line: string): void;
}

export interface QueueWorker {
  /** Of the model and its settings. It takes batches only from submitters with the same. */
  identity: string;
  /** Finishes the batch in hand first. */
  close(): Promise<void>;
}

export async function startQueueWorker(url: string, options: QueueWorkerOptions): Promise<QueueWorker> {
  const { log = console.error, model, knowledge, threshold, lookBack } = options;
  const choice = { model, knowledge, threshold, lookBack };
  const identity = identityOf(await loadModel(model), choice);
  const redis = await connect(url, null);
  const pool = await startPool({ choice, source: "none", identity }, { workers: 1, maxWaiting: 1, log }).catch(
    (error: unknown) => {
      redis.disconnect();
      throw error;
    },
  );
  let connected = true;
  redis.on("reconnecting", () => {
    if (connected) log("Lost the connection to Redis. Trying again until it is back.");
    connected = false;
  });
  redis.on("ready", () => {
    connected = true;
  });

  async function explainBatch(job: BatchJob): Promise<void> {
    const body = await redis.hget(runKey(job.run), job.batch);
    if (body === null) return;
    const outcome = await pool.run("archive", body);
    if ("failure" in outcome) log(`A batch failed with ${outcome.failure.code}. Its submitter gets the message.`);
    await storeResult(redis, job, "failure" in outcome ? JSON.stringify(outcome) : `{"value":${outcome.value}}`);
  }

  const worker = new Worker<BatchJob>(queueName(identity), ({ data }) => explainBatch(data), {
    connection: redis,
    prefix: PREFIX,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 2,
  });
  worker.on("error", (error) => connected && log(`The queue reported: ${error.message}`));
  worker.on("failed", (_, error) => log(`A batch could not be finished: ${error.message}`));
  const presence = redis.duplicate({ lazyConnect: false }).on("error", () => {});
  await Promise.all([presence.subscribe(PRESENCE + identity), worker.waitUntilReady()]);
  return {
    identity,
    async close() {
      presence.disconnect();
      // With Redis away there is nowhere to put a result.
      await worker.close(!connected);
      redis.disconnect();
      await pool.close();
    },
  };
}
