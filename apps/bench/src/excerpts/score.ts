// How well the causing words are found, given the right cause: by cross-validation, and by kec-mini on the test sets.
import { type ExcerptScores, loadModel, scoreExcerpts, trainExcerptPicker } from "@kec/causes";
import { type LabelledConversation, loadCorpus } from "@kec/reccon-data";
import type { NdArray } from "@kec/runtime";
import { FOLDS, foldOf } from "../reproduce/folds.js";
import { formatP, pairedTest, type Sample, summarise } from "../reproduce/statistics.js";
import { markdownTable } from "../results.js";

export interface ExcerptRow extends ExcerptScores {
  pairs: number;
  /** Of the gain over the whole turn, paired by dialogue. */
  p?: number;
}

function rowOf(dialogues: ExcerptScores[][]): ExcerptRow {
  const mean = (pairs: ExcerptScores[], way: keyof ExcerptScores): number =>
    summarise(pairs.map((pair) => pair[way])).mean;
  const byDialogue = (way: keyof ExcerptScores): Sample =>
    new Map(dialogues.filter(({ length }) => length > 0).map((pairs, at) => [at, mean(pairs, way)]));
  const pairs = dialogues.flat();
  return {
    pairs: pairs.length,
    picked: mean(pairs, "picked"),
    wholeTurn: mean(pairs, "wholeTurn"),
    longestSentence: mean(pairs, "longestSentence"),
    p: pairedTest(byDialogue("picked"), byDialogue("wholeTurn")).p,
  };
}

async function crossValidate(all: LabelledConversation[]): Promise<ExcerptRow> {
  const dialogues: ExcerptScores[][] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const { train, dev } = foldOf(all, fold);
    dialogues.push(...(await scoreExcerpts((await trainExcerptPicker(train)) as NdArray, dev)));
  }
  return rowOf(dialogues);
}

export async function scoreMiniExcerpts(): Promise<Record<string, ExcerptRow>> {
  const picker = (await loadModel("kec-mini")).excerptPicker as NdArray;
  const [train, dev] = [await loadCorpus("reccon-dd", "train"), await loadCorpus("reccon-dd", "dev")];
  return {
    "RECCON-DD train and dev, cross-validated": await crossValidate([...train, ...dev]),
    "RECCON-DD test": rowOf(await scoreExcerpts(picker, await loadCorpus("reccon-dd", "test"))),
    IEMOCAP: rowOf(await scoreExcerpts(picker, await loadCorpus("iemocap", "test"))),
  };
}

export function renderExcerptScores(rows: Record<string, ExcerptRow>): string {
  return markdownTable(
    ["Word F1", "Pairs", "Excerpt", "Whole turn", "Longest sentence", "p"],
    Object.entries(rows).map(([name, { pairs, picked, wholeTurn, longestSentence, p }]) => [
      name,
      `${pairs}`,
      ...[picked, wholeTurn, longestSentence].map((score) => score.toFixed(1)),
      formatP(p),
    ]),
  );
}
