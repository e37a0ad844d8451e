// Equation 2, and lines 3 and 4 of Algorithm 1, of Li et al. (2022), "Neutral Utterances are Also Causes".
import type { Generations, Polarity, PolarPhrases, TurnKnowledge } from "@kec/core-graph";
import { phraseSenses } from "./senses.js";

const MEMO_ENTRIES = 20_000;
const MEMO_PHRASE_LENGTH = 200;
/** How a generator says that it has nothing to say. */
const NONE: RegExp = /^\s*none[\s.]*$/i;

type Rating = Polarity | "unscored";
const memo: Map<string, Rating> = new Map();

function rate(phrase: string): Rating {
  const senses = NONE.test(phrase) ? [] : phraseSenses(phrase);
  if (senses.length === 0) return "unscored";
  // Sums compare as the paper's averages do.
  const positive = senses.reduce((sum, sense) => sum + sense.positive, 0);
  const negative = senses.reduce((sum, sense) => sum + sense.negative, 0);
  const neutral = 8 * senses.length - positive - negative;
  if (Math.abs(positive - negative) <= neutral) return "neutral";
  return positive > negative ? "positive" : "negative";
}

function rateOnce(phrase: string): Rating {
  let rating = memo.get(phrase);
  if (rating) return rating;
  rating = rate(phrase);
  if (memo.size >= MEMO_ENTRIES) memo.clear();
  if (phrase.length <= MEMO_PHRASE_LENGTH) memo.set(phrase, rating);
  return rating;
}

/** Equation 2. A phrase with no word in SentiWordNet is neutral. */
export function polarity(phrase: string): Polarity {
  const rating = rateOnce(phrase);
  return rating === "unscored" ? "neutral" : rating;
}

/** The paper's split(·). As in the authors' data, order and repeats stay; `none` and unscored phrases go. */
export function splitByPolarity(phrases: readonly string[]): PolarPhrases {
  const sets: PolarPhrases = { positive: [], negative: [], neutral: [] };
  for (const phrase of phrases) {
    const rating = rateOnce(phrase);
    if (rating !== "unscored") sets[rating].push(phrase.trim());
  }
  return sets;
}

/** Lines 3 and 4: on each side, effects come before reactions. */
export function turnKnowledge({ xEffect, xReact, oEffect, oReact }: Generations): TurnKnowledge {
  return { speaker: splitByPolarity([...xEffect, ...xReact]), others: splitByPolarity([...oEffect, ...oReact]) };
}
