// One run's batches in Redis, from the submitter's side.
import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { type Conversation, type Explanation, KecError } from "@kec/core-graph";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { type Outcome, unwrap } from "../models/messages.js";
import { type BatchJob, resultField, runKey } from "./store.js";

const LEASE_SECONDS = 60;
const RENEW_EVERY_MS = 10_000;
const POLL_MS = 25;
const POLLS_BETWEEN_CHECKS = 20;
const MOST_SUBMISSIONS = 4;

export interface Submitted {
  id: string;
  /** Kept here until its result is in, so that nothing depends on what Redis remembers. */
  conversations: Conversation[];
}

export interface Run {
  submit(conversations: Conversation[]): Promise<Submitted>;
  /** An outcome for each conversation. `whileWaiting` is called about twice a second, and may throw. */
  collect(batch: Submitted, whileWaiting: () => Promise<unknown>): Promise<Outcome<Explanation>[]>;
  /** Removes what is left of the run, the jobs of `uncollected` included. */
  end(uncollected: Submitted[]): Promise<void>;
}

export async function beginRun(redis: Redis, queue: Queue<BatchJob>, run: string): Promise<Run> {
  const key = runKey(run);
  // What a killed run of the same name left.
  await redis.del(key);
  const lease = setInterval(() => redis.expire(key, LEASE_SECONDS).catch(() => {}), RENEW_EVERY_MS).unref();

  async function send({ id, conversations }: Submitted): Promise<void> {
    const replies = await redis.multi().hset(key, id, JSON.stringify(conversations)).expire(key, LEASE_SECONDS).exec();
    for (const [error] of replies ?? []) if (error) throw error;
    await queue.add("explain", { run, batch: id }, { jobId: id, removeOnComplete: true, removeOnFail: true });
  }

  return {
    async submit(conversations) {
      const batch = { id: randomUUID(), conversations };
      await send(batch);
      return batch;
    },
    async collect(batch, whileWaiting) {
      for (let [polls, submissions] = [1, 1]; ; polls++) {
        const checking = polls % POLLS_BETWEEN_CHECKS === 0;
        // In this order: a worker stores the result before its job goes.
        const jobIsGone = checking && !(await queue.getJob(batch.id));
        const result = await redis.hget(key, resultField(batch.id));
        if (result !== null) {
          await redis.hdel(key, resultField(batch.id));
          return unwrap<Outcome<Explanation>[]>(JSON.parse(result));
        }
        if (jobIsGone && ++submissions > MOST_SUBMISSIONS) {
          const first = JSON.stringify(batch.conversations[0].id);
          const message = `The batch from conversation ${first} was lost ${MOST_SUBMISSIONS} times. See the workers' logs.`;
          throw new KecError("BATCH_LOST", message);
        }
        if (jobIsGone) await send(batch);
        if (checking) await whileWaiting();
        await setTimeout(POLL_MS);
      }
    },
    async end(uncollected) {
      clearInterval(lease);
      // With Redis away, the lease does this.
      if (redis.status !== "ready") return;
      await redis.del(key);
      await Promise.all(uncollected.map(({ id }) => queue.remove(id)));
    },
  };
}
