import { stemmer } from "stemmer";
import { clip } from "../escape.js";
import { PARAPHRASES, STOP_WORDS } from "./lexicon.js";

/** Each stem of a text, with a word that had it. */
export type Terms = Map<string, string>;

const MAX_TEXT = 2000;
const MAX_TERMS = 40;
const MAX_WORD = 30;
const PARAPHRASE = new RegExp(`\\b(?:${PARAPHRASES.map(([, pattern]) => `(${pattern})`).join("|")})\\b`, "g");

/** Links, addresses and anything with a digit differ between otherwise equal complaints. */
function isIdentifier(token: string): boolean {
  return /\d|@|:\/\/|^www\./.test(token);
}

function plainWords(text: string): string {
  return clip(text, MAX_TEXT)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/ ?['’] ?(?=(?:s|t|d|m|ll|re|ve)\b)/g, "")
    .split(/[\s,;!#()]+/)
    .filter((token) => !isIdentifier(token))
    .join(" ")
    .replace(/[^\p{L}\p{M}]+/gu, " ");
}

function isContentWord(word: string): boolean {
  if (word.length < 2 || word.length > MAX_WORD || STOP_WORDS.has(word)) return false;
  const isStretched = /(.)\1\1/.test(word); // "ughhh", "sooo"
  return !isStretched;
}

export function termsOf(text: string): Terms {
  const words = plainWords(text)
    .replace(PARAPHRASE, (_, ...groups: unknown[]) => PARAPHRASES[groups.findIndex(Boolean)][0])
    .split(" ")
    .filter(isContentWord);
  return new Map([...new Set(words)].slice(0, MAX_TERMS).map((word) => [stemmer(word), word]));
}
