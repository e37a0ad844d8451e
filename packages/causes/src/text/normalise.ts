import { spellOutEmoji } from "./emoji.js";

/** One spelling for a text as people type it ("It's broken!") and as DailyDialog prints it ("It ’ s broken !"). */
export function normaliseText(text: string): string {
  const plain = text
    .replace(/[‘’`´ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replaceAll("。", ".");
  return spellOutEmoji(plain)
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .replace(/(\p{L}) ?' ?(?=(?:s|t|m|d|re|ve|ll)\b)/giu, "$1'")
    .replace(/ (?=[.,!?;:])/g, "")
    .trim();
}
