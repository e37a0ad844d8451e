import { english } from "./english.js";
import type { Grammar, NameEvidence, Pronoun } from "./grammar.js";
import { isCyrillic } from "./language.js";
import { Cast, isPlaceholder } from "./placeholders.js";
import { russian } from "./russian.js";

type Place = "subject" | "after-name" | "other";

const CACHED_WORDS = 100_000;
const evidenceCache = new Map<string, NameEvidence>();

export function grammarOf(word: string): Grammar {
  return isCyrillic(word) ? russian : english;
}

export function nameEvidence(word: string): NameEvidence {
  if (evidenceCache.size >= CACHED_WORDS) evidenceCache.clear();
  const evidence = evidenceCache.get(word) ?? (/^\p{L}{2,}$/u.test(word) ? grammarOf(word).nameEvidence(word) : "no");
  evidenceCache.set(word, evidence);
  return evidence;
}

/** "Mark" and "Вера" are also ordinary words: they count as names when capitalised, or as the sentence's subject. */
function isName(written: string, place: Place): boolean {
  const evidence = nameEvidence(written.toLowerCase());
  if (evidence === "likely" || evidence === "no") return evidence === "likely";
  const isCapitalised = /^\p{Lu}\p{Ll}/u.test(written);
  if (place === "after-name") return isCapitalised || evidence === "surname";
  return place === "subject" || (isCapitalised && evidence !== "unknown-word");
}

/** Whom a pronoun after the subject stands for. "Anna loses her keys" is about Anna; "Anna calls her" is not. */
export function referentOf(
  { referent, role, isThirdPerson }: Pronoun,
  mentioned: string[],
  subjectPronoun?: Pronoun,
): string {
  if (!isThirdPerson) return referent;
  const [subject, ...others] = mentioned;
  const couldBeSubject = subjectPronoun ? subjectPronoun.referent === referent : referent !== "they";
  if (role !== "object" && couldBeSubject) return subject;
  return others.findLast((other) => other.startsWith("name ")) ?? `other ${referent}`;
}

/**
 * Lower-cases the words of a sentence, with its people as personx, persony and personz.
 * A text that already has placeholders keeps its pronouns, as the corpora's events do.
 */
export function replacePeople(written: readonly string[]): string[] {
  const words = written.map((word) => word.toLowerCase());
  const hasPlaceholders = words.some(isPlaceholder);
  // Capitals tell nothing in Title Case.
  const cased = written.every((word) => /^\P{Ll}/u.test(word)) ? words : written;
  const cast = new Cast(words.filter(isPlaceholder));
  const mentioned: string[] = [];
  const tokens: string[] = [];
  const mention = (referent: string): void => {
    if (!mentioned.includes(referent) && mentioned.length < 3) mentioned.push(referent);
    tokens.push(cast.placeholderFor(referent).toLowerCase());
  };
  let subjectPronoun: Pronoun | undefined;
  let afterName = false;
  for (const [at, word] of words.entries()) {
    const grammar = grammarOf(word);
    const pronoun = hasPlaceholders ? undefined : grammar.pronoun(word, words[at + 1]);
    const place: Place =
      at === 0 && words.length > 1 && !hasPlaceholders ? "subject" : afterName ? "after-name" : "other";
    const inCompound = words[at - 1] === "-" || words[at + 1] === "-";
    const named: boolean = !pronoun && !inCompound && !isPlaceholder(word) && isName(cased[at], place);
    if (pronoun) {
      if (mentioned.length === 0) subjectPronoun = pronoun;
      mention(mentioned.length === 0 ? pronoun.referent : referentOf(pronoun, mentioned, subjectPronoun));
      if (pronoun.role === "possessive") tokens.push("'s");
    } else if (!named) tokens.push(word === "'s" && /^s?he$/.test(words[at - 1]) ? "is" : word);
    // A surname continues a name; a second first name after the verb is someone else, as in "gives Tom Mary's book".
    else if (!afterName || (tokens.length > 1 && nameEvidence(word) === "likely"))
      mention(`name ${grammar.nameKey(word)}`);
    afterName = named;
  }
  const isConjugated = subjectPronoun?.role === "subject" && !/^(he|she|он|она)$/.test(subjectPronoun.referent);
  if (!subjectPronoun || !isConjugated) return tokens;
  const start = tokens.indexOf("personx") + 1;
  return [...tokens.slice(0, start), ...grammarOf(subjectPronoun.referent).agreeWithPersonX(tokens.slice(start))];
}
