import { normaliseText } from "../text/normalise.js";

/** A turn beyond either limit is far from anything that the picker has learnt on, and is left whole. */
const [MOST_CHARACTERS, MOST_SENTENCES] = [2000, 16];
/** Unlike `Intl.Segmenter`, this also splits chat that is typed without capitals. */
const BREAK = /(?<=[.!?…。]["'”’)]?)(?<!\b(?:mrs?|ms|dr|e\.g|i\.e) ?\.)\s|\n/gi;
const WORD = /[\p{L}\p{N}]+/gu;

export interface Sentence {
  /** Where it lies in the turn's text. */
  start: number;
  end: number;
  words: string[];
  /** Its last character. */
  mark: string;
}

export function wordsOf(text: string): string[] {
  return normaliseText(text.slice(0, MOST_CHARACTERS)).toLowerCase().match(WORD) ?? [];
}

/** A turn's sentences. Punctuation or emoji that stand alone join the sentence before them. */
export function sentencesOf(text: string): Sentence[] {
  if (text.length > MOST_CHARACTERS) return [];
  const cuts = [0, ...Array.from(text.matchAll(BREAK), ({ index }) => index), text.length];
  const starts = cuts.slice(0, -1).filter((cut, at) => text.slice(cut, cuts[at + 1]).search(WORD) >= 0);
  if (starts.length > MOST_SENTENCES) return [];
  return starts.map((cut, at) => {
    const from = at === 0 ? 0 : cut;
    const part = text.slice(from, starts[at + 1]);
    const [start, end] = [from + part.search(/\S/), from + part.trimEnd().length];
    return { start, end, words: wordsOf(part), mark: text[end - 1] };
  });
}
