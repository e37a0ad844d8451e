import { createPieces } from "./pieces.js";

/** Text that spells a special token, such as `</s>` or `[SEP]`, is ordinary text. */
export interface Tokenizer {
  /** With special tokens, cut at the model's limit. */
  encode(text: string): number[];
  /** As KEC's authors join knowledge: `<s> a</s></s> b</s>`, or `[CLS] a [SEP] b [SEP]`. Cut at the model's limit. */
  encodePhrases(phrases: string[]): number[];
  /** The word as it appears within a sentence, without special tokens. */
  wordIds(word: string): number[];
  /** Hugging Face's tokenizer.json, from which `createTokenizer` makes the same tokenizer again. */
  json: string;
}

export function createTokenizer(json: string, { maxTokens }: { maxTokens: number }): Tokenizer {
  const { split, frame } = createPieces(json);
  const room = maxTokens - frame.open.length - frame.close.length;
  const framed = (ids: number[]): number[] => [...frame.open, ...ids.slice(0, room), ...frame.close];
  const wordIds = (word: string): number[] => split(` ${word}`, room);
  return {
    json,
    wordIds,
    encode: (text: string): number[] => framed(split(text, room)),
    encodePhrases: (phrases: string[]): number[] =>
      framed(phrases.flatMap((phrase, at) => [...(at === 0 ? [] : frame.between), ...wordIds(phrase)])),
  };
}
