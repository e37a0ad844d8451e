import { canonicalPlaceholders, isPlaceholder } from "./placeholders.js";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Russian when at least half of the words are Cyrillic. Placeholders such as PersonX belong to neither language. */
export function detectLanguage(text: string): Language {
  const words = canonicalPlaceholders(text).match(/\p{L}+/gu) ?? [];
  const telling = words.filter((word) => !isPlaceholder(word));
  const cyrillic = telling.filter(isCyrillic).length;
  return cyrillic > 0 && 2 * cyrillic >= telling.length ? "ru" : "en";
}

export function isCyrillic(word: string): boolean {
  return /\p{Script=Cyrillic}/u.test(word);
}
