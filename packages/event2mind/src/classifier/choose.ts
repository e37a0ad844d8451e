import { RECALL_DEPTH } from "../metrics/recall.js";
import type { Generated } from "../seq2seq/index.js";

/**
 * Ten of the shortlisted answers, likeliest first. The likeliest alone repeat each other ("have fun", "have some fun"),
 * so each in turn is the one with the highest probability plus `variety` times that of the words which it adds.
 */
export function chooseAnswers(
  shortlist: readonly Generated[],
  wordProbability: (word: string) => number,
  variety: number,
): Generated[] {
  const left = shortlist.map((answer) => ({ answer, words: [...new Set(answer.tokens)] }));
  const chosen: Generated[] = [];
  const said = new Set<string>();
  while (chosen.length < RECALL_DEPTH && left.length > 0) {
    const gains = left.map(({ answer, words }) =>
      words.reduce(
        (gain, word) => (said.has(word) ? gain : gain + variety * wordProbability(word)),
        Math.exp(answer.logProbability),
      ),
    );
    const [{ answer, words }] = left.splice(gains.indexOf(Math.max(...gains)), 1);
    chosen.push(answer);
    for (const word of words) said.add(word);
  }
  return chosen.sort((a, b) => b.logProbability - a.logProbability);
}
