import { replacePeople } from "./people.js";
import { canonicalPlaceholders } from "./placeholders.js";
import { foldSpelling, joinTokens, NONE, splitWords } from "./words.js";

/** AllenNLP's preprocessing: lower case, "person y" fused, no leading "to" or "be", and `none` for an empty answer. */
export function tokenizeAnswer(text: string): string[] {
  const fused = foldSpelling(text)
    .toLowerCase()
    .replace(/\bperson y\b/g, "persony");
  const tokens = splitWords(fused).filter((word, at) => !(word === "to" && at === 0) && !(word === "be" && at < 2));
  return tokens.length > 0 ? tokens : [NONE];
}

/** The one path from an event to tokens, for corpus rows and users' sentences alike. Empty if there are no words. */
export function tokenizeEvent(text: string): string[] {
  const words = splitWords(canonicalPlaceholders(foldSpelling(text)));
  // The corpora's events have no full stops or quotation marks, so a model has never seen one.
  return replacePeople(words.filter((word) => /[\p{L}\p{N}_-]/u.test(word)));
}

/** The event as the model reads it: "Anna calls Tom." gives "PersonX calls PersonY". */
export function normaliseEvent(text: string): string {
  return joinTokens(tokenizeEvent(text));
}
