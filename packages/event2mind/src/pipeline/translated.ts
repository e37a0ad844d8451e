import { DIMENSIONS, type EventRow } from "../corpus/row.js";
import { isCyrillic } from "../text/language.js";
import { readingsOf } from "../text/morphology.js";
import { canonicalPlaceholders, isPlaceholder } from "../text/placeholders.js";
import { foldSpelling, NONE, splitWords } from "../text/words.js";

export interface TranslatedOptions {
  /** Also drops events with a word that the Russian dictionary lacks: transliterations, but typos and slang too. */
  dictionary?: boolean;
}

/** Every row lands in exactly one list. */
export type FilteredRows = Record<"kept" | "otherSource" | "untranslated" | "notInDictionary", EventRow[]>;

function wordsOf(text: string): string[] {
  return splitWords(canonicalPlaceholders(foldSpelling(text)).toLowerCase()).filter((word) => !isPlaceholder(word));
}

function isUntranslated(text: string): boolean {
  const words = wordsOf(text);
  return words.join(" ") !== NONE && words.some((word) => /\p{Script=Latin}/u.test(word));
}

/** The paper's filter for a corpus machine-translated into Russian (section 2.3): ROC Story rows with no Latin word. */
export function filterTranslated(rows: readonly EventRow[], options: TranslatedOptions = {}): FilteredRows {
  function verdict(row: EventRow): keyof FilteredRows {
    if (row.source.toLowerCase() !== "rocstory") return "otherSource";
    if ([row.event, ...DIMENSIONS.flatMap((dimension) => row[dimension])].some(isUntranslated)) return "untranslated";
    const isUnknown = (word: string): boolean => isCyrillic(word) && readingsOf(word).length === 0;
    // The halves of "что-нибудь" are not words.
    return options.dictionary && wordsOf(row.event.replace(/\p{L}+(-\p{L}+)+/gu, "")).some(isUnknown)
      ? "notInDictionary"
      : "kept";
  }

  const filtered: FilteredRows = { kept: [], otherSource: [], untranslated: [], notInDictionary: [] };
  for (const row of rows) filtered[verdict(row)].push(row);
  return filtered;
}
