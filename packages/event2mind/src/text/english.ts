import { createRequire } from "node:module";
import type { Grammar, NameEvidence, Pronoun } from "./grammar.js";

interface Model {
  one: { lexicon: Record<string, string | string[]> };
  two: { switches: Record<string, string> };
}

interface Compromise {
  model(): Model;
  methods(): { two: { transform: { verb: { conjugate(verb: string, model: Model): { PresentTense: string } } } } };
}

let compromise: Compromise | undefined;

/** Loaded on first use, so that importing the package stays cheap. */
function library(): Compromise {
  compromise ??= createRequire(import.meta.url)("compromise/two") as Compromise;
  return compromise;
}

/** The word's usual tags, then those that it takes in some contexts, as in "FirstName Person|Verb". */
function tagsOf(word: string): string {
  const { one, two } = library().model();
  return [one.lexicon, two.switches].flatMap((table) => (Object.hasOwn(table, word) ? table[word] : [])).join(" ");
}

function nameEvidence(word: string): NameEvidence {
  const tags = tagsOf(word);
  if (tags === "") return "unknown-word";
  if (/^(Male|Female|First)Name$/.test(tags)) return "likely";
  if (tags === "LastName") return "surname";
  return /Name|Person/.test(tags) || word === "will" ? "possible" : "no";
}

const PRONOUNS = [
  ["i", "me", "my"],
  ["we", "us", "our"],
  ["you", "you", "your"],
  ["he", "him", "his"],
  ["she", "her", "her"],
  // "them" is left alone: it usually stands for things.
  ["they", "they", "their"],
];
const AFTER_OBJECT = /^(a|an|the|some|to|up|out|off|back|away|home|again|today|tomorrow|yesterday|every|that|this|if)$/;

function pronoun(word: string, next: string | undefined): Pronoun | undefined {
  const forms = PRONOUNS.find((row) => row.includes(word));
  if (!forms) return undefined;
  const [subject, object, possessive] = forms;
  const ownsNext =
    next !== undefined && !AFTER_OBJECT.test(next) && !/Preposition|Conjunction|Adverb/.test(tagsOf(next));
  const isPossessive = word === possessive && (word !== object || ownsNext);
  const role = word === subject ? "subject" : isPossessive ? "possessive" : "object";
  return { referent: subject, role, isThirdPerson: ["he", "she", "they"].includes(subject) };
}

const IRREGULAR = new Map([
  ["am", "is"],
  ["'m", "is"],
  ["are", "is"],
  ["'re", "is"],
  ["were", "was"],
  ["have", "has"],
  ["'ve", "has"],
  ["'ll", "will"],
]);

function agreeWithPersonX(predicate: string[]): string[] {
  const at = predicate.findIndex((word) => !/^Adverb|Negative/.test(tagsOf(word)));
  if (at < 0) return predicate;
  const verb = predicate[at];
  const irregular = IRREGULAR.get(verb);
  if (irregular) return predicate.with(at, irregular);
  if (!/Infinitive|\|Verb/.test(tagsOf(verb)) || /Past|Plural/.test(tagsOf(verb))) return predicate;
  return predicate.with(at, library().methods().two.transform.verb.conjugate(verb, library().model()).PresentTense);
}

export const english: Grammar = { nameEvidence, nameKey: (word: string): string => word, pronoun, agreeWithPersonX };
