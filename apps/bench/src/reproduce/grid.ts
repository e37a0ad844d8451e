import { join } from "node:path";
import { InputError } from "@kec/core-graph";
import type { Progress } from "@kec/nn";
import { loadCorpus, previousTurnRule, scorePairs } from "@kec/reccon-data";
import { modelLabelledChats } from "../mini/data.js";
import { readResult, writeResult } from "../results.js";
import type { Corpora, Row } from "./job.js";
import { ROWS } from "./rows.js";
import type { Scale } from "./scales.js";
import { currentCommit, runName, scoreTest, type TestScores, toStoredRun } from "./stored-run.js";

export const RULE = "rule";
export type RuleScores = TestScores & { iemocapPosF1: number };

export interface Grid {
  scale: Scale;
  /** Row names, or their beginnings followed by `*`. All rows if there are none. */
  rows: string[];
  work: string;
  results: string;
}

async function loadCorpora({ dialogues }: Scale): Promise<Corpora> {
  const load = async (...name: Parameters<typeof loadCorpus>): Promise<Corpora["train"]> =>
    (await loadCorpus(...name)).slice(0, dialogues);
  return {
    train: await load("reccon-dd", "train"),
    dev: await load("reccon-dd", "dev"),
    test: await load("reccon-dd", "test"),
    iemocap: await load("iemocap", "test"),
    ecf: await load("ecf", "train"),
    chats: (await modelLabelledChats()).train.slice(0, dialogues),
  };
}

function rowsNamed(pattern: string): Row[] {
  const rows = ROWS.filter(({ name }) =>
    pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern,
  );
  if (rows.length > 0) return rows;
  throw new InputError(
    "UNKNOWN_ROW",
    `No row is called ${pattern}. Use one of: ${ROWS.map(({ name }) => name).join(", ")}.`,
  );
}

/** Runs whatever is not stored yet, and stores each run as it ends. */
export async function runGrid(
  { scale, rows, work, results }: Grid,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const chosen = rows.length === 0 ? ROWS : rows.flatMap(rowsNamed);
  const [data, commit] = [await loadCorpora(scale), currentCommit()];
  const iemocapPosF1 = scorePairs(data.iemocap, "fold1", previousTurnRule(data.iemocap)).posF1;
  await writeResult(results, RULE, { ...scoreTest(data), iemocapPosF1 } satisfies RuleScores);
  for (const row of chosen) {
    for (let seed = 1; seed <= scale.seeds(row.seeds); seed++) {
      const name = runName(row.name, seed);
      if (await readResult(results, name)) continue;
      const report = (progress: Progress): void => onProgress({ ...progress, task: `${name}, ${progress.task}` });
      const job = { data, scale, seed, work: join(work, name), onProgress: report };
      await writeResult(results, name, toStoredRun(row.name, commit, job, await row.run(job)));
    }
  }
}
