import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "@kec/assets";
import { createRandom, InputError, shuffled } from "@kec/core-graph";
import {
  type CorpusSplits,
  type EventRow,
  formatEventRows,
  type Input,
  type ReadOptions,
  readEventRows,
} from "../corpus/index.js";

/** The rows of several corpora, in order. Equal rows all stay, since each is one annotator's answer. */
export async function mergeCorpora(inputs: readonly Input[], options: ReadOptions = {}): Promise<EventRow[]> {
  const corpora: EventRow[][] = [];
  for (const input of inputs) corpora.push(await readEventRows(input, options));
  return corpora.flat();
}

export function shuffleRows(rows: readonly EventRow[], seed: number = 0): EventRow[] {
  return shuffled(rows, createRandom(seed));
}

/** Writes `train.csv`, `dev.csv` and `test.csv` into a folder. It replaces such files only when told to. */
export async function writeSplits(
  folder: string,
  splits: CorpusSplits,
  { force = false }: { force?: boolean } = {},
): Promise<void> {
  const files = Object.entries(splits).map(([name, rows]) => ({ path: join(folder, `${name}.csv`), rows }));
  const existing = files.find(({ path }) => existsSync(path));
  if (existing && !force) {
    throw new InputError(
      "OUTPUT_EXISTS",
      `${existing.path} exists. Choose another folder, or replace it with --force.`,
    );
  }
  for (const { path, rows } of files) await writeFileAtomic(path, formatEventRows(rows));
}
