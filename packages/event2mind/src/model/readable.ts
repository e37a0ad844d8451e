import type { Generated } from "../seq2seq/index.js";
import { joinTokens, NONE } from "../text/index.js";

export interface Answer {
  text: string;
  /** The model's probability of this answer. */
  score: number;
}

/**
 * Answers as a person should see them, likeliest first. "happy ." counts towards "happy", and fragments that build
 * on the word for no answer, such as "none of", are left out.
 */
export function readableAnswers(generated: readonly Generated[]): Answer[] {
  const scores = new Map<string, number>();
  for (const { tokens, logProbability } of generated) {
    const isWord = tokens.map((token) => /[\p{L}\p{N}]/u.test(token));
    const words = tokens.slice(isWord.indexOf(true), isWord.lastIndexOf(true) + 1);
    if (words.length === 0 || (words.length > 1 && words.includes(NONE))) continue;
    const text = joinTokens(words);
    scores.set(text, (scores.get(text) ?? 0) + Math.exp(logProbability));
  }
  return [...scores].map(([text, score]) => ({ text, score })).sort((a, b) => b.score - a.score);
}
