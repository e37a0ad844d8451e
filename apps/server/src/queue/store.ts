// What submitters and workers share in Redis.
//
// A BullMQ job holds only two ids. The conversations, and then their results, lie in one hash for each run, which
// expires unless its submitter renews it: a killed run leaves no text behind, whatever becomes of its jobs.
import { InputError, KecError } from "@kec/core-graph";
import { Redis } from "ioredis";

export const PREFIX = "kec";
/** A worker subscribes to this plus its model's identity, which shows who is there for just as long as they are. */
export const PRESENCE = `${PREFIX}:model:`;

export interface BatchJob {
  run: string;
  batch: string;
}

export function queueName(identity: string): string {
  return `explain-${identity}`;
}

export function runKey(run: string): string {
  return `${PREFIX}:run:${run}`;
}

export function resultField(batch: string): string {
  return `${batch}:result`;
}

/** Swaps a batch for its result, unless the run has gone or another worker was first. */
export function storeResult(redis: Redis, { run, batch }: BatchJob, result: string): Promise<unknown> {
  const script = `
    if redis.call("HEXISTS", KEYS[1], ARGV[1]) == 0 then return end
    redis.call("HSET", KEYS[1], ARGV[2], ARGV[3])
    redis.call("HDEL", KEYS[1], ARGV[1])`;
  return redis.eval(script, 1, runKey(run), batch, resultField(batch), result);
}

/** Fails at once if the first connection does. Later, a command waits through `retries` reconnections; null is forever. */
export async function connect(url: string, retries: number | null): Promise<Redis> {
  // Messages name the host alone, since a URL may hold a password.
  const host = /^rediss?:\/\//.test(url) && URL.canParse(url) && new URL(url).host;
  if (!host) throw new InputError("BAD_QUEUE", "The queue is not a Redis URL. Give one such as redis://HOST:6379.");
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: retries,
    retryStrategy: () => 1000,
    password: process.env.KEC_REDIS_PASSWORD,
  });
  let firstError: Error | undefined;
  redis.on("error", (error: Error) => {
    firstError ??= error;
  });
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new KecError(
      "NO_REDIS",
      `Cannot use Redis at ${host} (${(firstError ?? (error as Error)).message}). Check the address, and KEC_REDIS_PASSWORD.`,
    );
  }
}
