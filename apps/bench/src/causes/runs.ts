import { join } from "node:path";
import { evaluate, type Scores, type SettingsInput, trainModel } from "@kec/causes";
import type { EpochReport, Progress } from "@kec/nn";
import { loadCorpus, previousTurnRule, scorePairs, withoutOverlap } from "@kec/reccon-data";
import { readResult, writeResult } from "../results.js";

export const SEEDS: number[] = [1, 2, 3];
export const SOURCES: string[] = ["authors", "bundled", "none"];

export interface CauseRun {
  settings: SettingsInput;
  /** The epoch chosen on dev. */
  dev: EpochReport;
  test: Scores;
  /** On the test dialogues that do not repeat a training dialogue. */
  unseenTest: { dialogues: number; posF1: number; rulePosF1: number };
}

export function runName(knowledge: string, seed: number): string {
  return `frozen-${knowledge}-${seed}`;
}

/** Trains KEC on frozen roberta-base and scores it, unless the result is stored. */
export async function ensureRun(
  knowledge: string,
  seed: number,
  folders: { work: string; results: string },
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const name = runName(knowledge, seed);
  if (await readResult(folders.results, name)) return;
  const [train, dev, test] = await Promise.all(
    (["train", "dev", "test"] as const).map((split) => loadCorpus("reccon-dd", split)),
  );
  const settings: SettingsInput = { preset: "frozen", knowledge, training: { seed } };
  const model = join(folders.work, name);
  const history = await trainModel({
    train,
    dev,
    out: model,
    settings,
    onProgress: (progress) => onProgress({ ...progress, task: `${name}, ${progress.task}` }),
  });
  const { scores, pairs } = await evaluate(test, { model, cacheFeatures: true, onProgress });

  const found = new Set(
    [...pairs()].filter(({ predicted }) => predicted).map(({ id, target, source }) => `${id} ${target} ${source}`),
  );
  const unseen = withoutOverlap(test, train);
  const unseenTest = {
    dialogues: unseen.length,
    posF1: scorePairs(unseen, "all-pairs", (index, target, source) =>
      found.has(`${unseen[index].id} ${target + 1} ${source + 1}`),
    ).posF1,
    rulePosF1: scorePairs(unseen, "all-pairs", previousTurnRule(unseen)).posF1,
  };
  const run: CauseRun = {
    settings,
    dev: history.findLast(({ best }) => best) as EpochReport,
    test: scores,
    unseenTest,
  };
  await writeResult(folders.results, name, run);
}
