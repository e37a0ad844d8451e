import { stripVTControlCharacters } from "node:util";

const MAX_WORDS = 128;

/** Corpora split these off ("It ’ s", "do n't"), and people drop the apostrophe ("dont"). */
const CLITIC: RegExp = /(?<=\p{L}) ?' ?(s|t|m|d|re|ve|ll)\b/gu;
const NEGATION: RegExp = /\b(do|does|did|is|are|was|were|has|have|had|ca|wo|could|would|should) ?n'?t\b/g;
const WORD: RegExp = /[\p{L}\p{N}]+(?:'(?:s|t|m|d|re|ve|ll)\b)?|[?!]/gu;

export interface TurnWords {
  words: string[];
  truncated: boolean;
}

/** A turn as the bundled generator reads it, whatever its case, accents and spacing. Of punctuation, ? and ! stay. */
export function turnWords(text: string): TurnWords {
  const words =
    stripVTControlCharacters(text)
      .replace(/[‘’ʼ´`′]/g, "'")
      .normalize("NFKD")
      // By way of capitals, so that ß meets SS.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replace(/[\p{M}\p{Cf}]/gu, "")
      .replace(/\s+/g, " ")
      .replace(CLITIC, "'$1")
      .replace(NEGATION, "$1n't")
      .match(WORD)
      ?.filter((word, at, all) => !("?!".includes(word) && word === all[at - 1])) ?? [];
  return { words: words.slice(0, MAX_WORDS), truncated: words.length > MAX_WORDS };
}
