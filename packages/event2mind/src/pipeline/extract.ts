import type { Input } from "@kec/assets";
import type { ReadOptions } from "../corpus/malformed.js";
import type { Pronoun } from "../text/grammar.js";
import { isCyrillic } from "../text/language.js";
import { grammarOf, nameEvidence, referentOf } from "../text/people.js";
import { Cast } from "../text/placeholders.js";
import { foldSpelling, joinTokens } from "../text/words.js";
import { readConllu, type Sentence, type Word } from "./conllu.js";
import { tidyPhrase } from "./lines.js";
import { type Match, matchPatterns, Tree } from "./patterns.js";

export interface ExtractedEvent {
  event: string;
  sentence: string;
}

/** Streams the event phrases of a Russian or English CoNLL-U input. */
export async function* extractEvents(input: Input, options: ReadOptions = {}): AsyncGenerator<ExtractedEvent> {
  for await (const sentence of readConllu(input, options)) {
    for (const event of eventsOf(sentence)) yield { event, sentence: sentence.text };
  }
}

/** The distinct event phrases of one parsed sentence. Only a person can be an event's subject. */
function eventsOf(sentence: Sentence): string[] {
  const tree = new Tree(sentence);
  const matches = matchPatterns(tree).filter(({ subject }) => pronounOf(subject) || isNamedPerson(tree, subject));
  return [...new Set(matches.map((match) => writeEvent(tree, match)))];
}

function spelling({ form }: Word): string {
  return foldSpelling(form).toLowerCase();
}

function pronounOf(word: Word): Pronoun | undefined {
  if (word.upos !== "PRON" || word.features.includes("Gender=Neut")) return undefined;
  // Russian oblique forms are ambiguous until the parser has given them a lemma.
  const form = isCyrillic(word.form) ? word.lemma.toLowerCase() : spelling(word).replace(/sel(f|ves)$/, "");
  const pronoun = grammarOf(form).pronoun(form, undefined);
  const isSameAsOwner = word.relation === "nmod:poss" || /sel(f|ves)$/.test(spelling(word));
  return pronoun && { ...pronoun, role: isSameAsOwner ? "possessive" : "object" };
}

/** Russian parsers mark animacy. English ones do not, so there the name must be a known one. */
function isNamedPerson(tree: Tree, word: Word): boolean {
  if (word.upos !== "PROPN") return false;
  if (word.features.some((feature) => feature.startsWith("Animacy="))) return word.features.includes("Animacy=Anim");
  if (tree.under(word, "det").length > 0) return false;
  return [word, ...tree.under(word, "flat", "flat:name")].some((part) =>
    ["likely", "surname", "possible"].includes(nameEvidence(spelling(part))),
  );
}

function agreed({ subject, finite }: Match): string {
  const form = spelling(finite);
  const isThirdSingular = /^(he|she|он|она)$/.test(spelling(subject));
  const isPlural = finite.features.includes("Number=Plur");
  // "put" and "read" look like present forms, and only "were" changes in the English past.
  const isEnglishPast = !isCyrillic(form) && finite.features.includes("Tense=Past") && form !== "were";
  if (form === "'s") return finite.lemma === "have" ? "has" : "is";
  if (isEnglishPast || isThirdSingular || (subject.upos === "PROPN" && !isPlural)) return form;
  return grammarOf(form).agreeWithPersonX([form])[0];
}

function writeEvent(tree: Tree, match: Match): string {
  const { subject, finite, predicate } = match;
  const subjectPronoun = pronounOf(subject);
  const mentioned = [subjectPronoun?.referent ?? `name ${subject.lemma}`];
  const cast = new Cast();
  const tokens = [cast.placeholderFor(mentioned[0])];
  const people = predicate.filter((word) => pronounOf(word) || isNamedPerson(tree, word));
  const partsOfNames = new Set(people.flatMap((word) => tree.under(word, "flat", "flat:name", "compound", "det")));
  for (const word of predicate) {
    if (partsOfNames.has(word)) continue;
    if (!people.includes(word)) {
      tokens.push(word === finite ? agreed(match) : word.upos === "PROPN" ? word.form : spelling(word));
      continue;
    }
    const pronoun = pronounOf(word);
    const referent = pronoun ? referentOf(pronoun, mentioned, subjectPronoun) : `name ${word.lemma}`;
    mentioned.push(referent);
    tokens.push(cast.placeholderFor(referent));
    if (pronoun && word.relation === "nmod:poss") tokens.push("'s");
  }
  return tidyPhrase(joinTokens(withArticlesMended(tokens, predicate)));
}

/** Dropping the adjective of "an old car" must leave "a car". */
function withArticlesMended(tokens: string[], predicate: Word[]): string[] {
  const separated = predicate.filter((word, at) => word.upos === "DET" && predicate[at + 1]?.id !== word.id + 1);
  const articles = new Set<string>(separated.map(spelling).filter((form) => form === "a" || form === "an"));
  return tokens.map((token, at) => (articles.has(token) ? (/^[aeiou]/i.test(tokens[at + 1]) ? "an" : "a") : token));
}
