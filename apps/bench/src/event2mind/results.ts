import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeFileAtomic } from "@kec/assets";
import type { EventSplit, ModelConfig, Scores, TrainingResult } from "@kec/event2mind";
import { benchFolder } from "../folders.js";

export const STORED_RESULTS = benchFolder("results/event2mind");

export interface Result extends Pick<TrainingResult, "coverage"> {
  /** With the name of the word vectors in place of their path. */
  config?: ModelConfig;
  trainingRows?: number;
  bestEpoch?: number;
  seconds?: number;
  scores: Partial<Record<EventSplit, Scores>>;
}

export async function readResult(folder: string, name: string): Promise<Result | undefined> {
  const path = join(folder, `${name}.json`);
  return existsSync(path) ? JSON.parse(await readFile(path, "utf8")) : undefined;
}

export function writeResult(folder: string, name: string, result: object): Promise<void> {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(4)) : value;
  return writeFileAtomic(join(folder, `${name}.json`), `${JSON.stringify(result, rounded, 2)}\n`);
}
