import { createRandom, InputError, shuffled } from "@kec/core-graph";
import { normaliseEvent } from "../text/index.js";
import type { EventRow } from "./row.js";

export interface SplitOptions {
  /** Shares of the distinct events, from 0 to 1. Each is 0.1 unless given. */
  dev?: number;
  test?: number;
  seed?: number;
}

export type CorpusSplits = Record<"train" | "dev" | "test", EventRow[]>;

/** Shuffles and splits rows so that all rows of an event, however it is spelled, land on the same side. */
export function splitByEvent(rows: readonly EventRow[], options: SplitOptions = {}): CorpusSplits {
  const { dev = 0.1, test = 0.1, seed = 0 } = options;
  if (!(dev >= 0 && test >= 0 && dev + test < 1)) {
    throw new InputError(
      "BAD_SPLIT",
      `The dev and test shares are ${dev} and ${test}. Keep their sum from 0 to below 1.`,
    );
  }
  const random = createRandom(seed);
  const keyed = rows.map((row) => ({ row, event: normaliseEvent(row.event) }));
  const events = shuffled([...new Set(keyed.map(({ event }) => event))].sort(), random);
  const devEnd = Math.round(events.length * dev);
  const devEvents = new Set(events.slice(0, devEnd));
  const testEvents = new Set(events.slice(devEnd, Math.round(events.length * (dev + test))));
  const splits: CorpusSplits = { train: [], dev: [], test: [] };
  for (const { row, event } of shuffled(keyed, random)) {
    splits[devEvents.has(event) ? "dev" : testEvents.has(event) ? "test" : "train"].push(row);
  }
  return splits;
}
