import { byDimension, type Dimension, type EventInstance } from "../corpus/index.js";

/** How many answers recall looks at. */
export const RECALL_DEPTH = 10;

/** Answers as tokens, best first, without start or end tokens. */
export type RankedAnswers = readonly (readonly string[])[];

export interface Recall {
  unigram: number;
  phrase: number;
}

export interface RecallOptions {
  /**
   * Scores gold words outside the vocabulary as this token, so that an answer holding it "finds" them. AllenNLP does
   * so, since it compares indices. By default such a word is never found.
   */
  creditUnknown?: { token: string; isKnown: (word: string) => boolean };
}

/** AllenNLP's unigram recall: the share of gold tokens, repeats included, found anywhere in the first ten answers. */
export function unigramRecall(gold: readonly string[], answers: RankedAnswers): number {
  const top = answers.slice(0, RECALL_DEPTH);
  return gold.filter((word) => top.some((answer) => answer.includes(word))).length / Math.max(gold.length, 1);
}

/** 1 if one of the first ten answers is the gold phrase. Unlike unigram recall, long answers cannot raise it. */
export function phraseRecall(gold: readonly string[], answers: RankedAnswers): number {
  const isGold = (answer: readonly string[]): boolean =>
    answer.length === gold.length && answer.every((word, at) => word === gold[at]);
  return Number(answers.slice(0, RECALL_DEPTH).some(isGold));
}

/** Both recalls at ten for each dimension, as means over instances. */
export function recallAt10(
  gold: readonly EventInstance[],
  answersFor: (instance: EventInstance, dimension: Dimension) => RankedAnswers,
  { creditUnknown }: RecallOptions = {},
): Record<Dimension, Recall> {
  const asScored = (word: string): string =>
    !creditUnknown || creditUnknown.isKnown(word) ? word : creditUnknown.token;
  const count = Math.max(gold.length, 1);
  return byDimension((dimension) => {
    let unigram = 0;
    let phrase = 0;
    for (const instance of gold) {
      const answers = answersFor(instance, dimension);
      unigram += unigramRecall(instance[dimension].map(asScored), answers);
      phrase += phraseRecall(instance[dimension], answers);
    }
    return { unigram: unigram / count, phrase: phrase / count };
  });
}
