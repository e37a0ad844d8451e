import type { LabelledConversation } from "@kec/reccon-data";
import type { NdArray } from "@kec/runtime";
import { annotatedLinks } from "./annotated.js";
import { createExcerptPicker } from "./picker.js";
import { sentencesOf, wordsOf } from "./sentences.js";

/** One annotated pair's word F1, in percent, for each way of quoting its cause. */
export interface ExcerptScores {
  picked: number;
  wholeTurn: number;
  longestSentence: number;
}

/** SQuAD's F1 between two bags of words. */
function wordF1(quoted: readonly string[], marked: readonly string[]): number {
  const left = [...marked];
  for (const word of quoted) if (left.includes(word)) left.splice(left.indexOf(word), 1);
  return (200 * (marked.length - left.length)) / Math.max(quoted.length + marked.length, 1);
}

/** Scores each conversation's annotated pairs. The picker is told which turn is the cause. */
export async function scoreExcerpts(
  weights: NdArray,
  conversations: readonly LabelledConversation[],
): Promise<ExcerptScores[][]> {
  const links = conversations.map(annotatedLinks);
  const picker = createExcerptPicker(weights);
  const excerpts = await picker.pick(links.flat()).finally(picker.dispose);
  let next = 0;
  return links.map((own) =>
    own.map(({ source: { text }, spans }) => {
      const [longest] = sentencesOf(text).sort((a, b) => b.words.length - a.words.length);
      return {
        picked: wordF1(wordsOf(excerpts[next++] ?? text), spans.flat()),
        wholeTurn: wordF1(wordsOf(text), spans.flat()),
        longestSentence: wordF1(longest?.words ?? wordsOf(text), spans.flat()),
      };
    }),
  );
}
