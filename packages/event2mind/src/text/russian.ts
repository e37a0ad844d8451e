import type { Grammar, NameEvidence, Pronoun } from "./grammar.js";
import { type Reading, readingsOf } from "./morphology.js";
import { foldSpelling } from "./words.js";

function isName({ tag }: Reading): boolean {
  return Boolean(tag.Name || tag.Surn || tag.Patr);
}

function nameEvidence(word: string): NameEvidence {
  const readings = readingsOf(word);
  if (readings.length === 0) return "unknown-word";
  const names = readings.filter(isName);
  if (names.length === 0) return "no";
  const rivals = readings.filter((reading) => !isName(reading) && !reading.tag.Geox);
  if (rivals.length === 0 && !names.some(({ tag }) => tag.Name)) return "surname";
  const best = Math.max(...names.filter(({ tag }) => tag.Name).map(({ score }) => score));
  return best > 0 && rivals.every(({ score }) => score < best) ? "likely" : "possible";
}

function nameKey(word: string): string {
  return readingsOf(word).find(isName)?.normalize().word ?? word;
}

// "его", "ее" and "их" are left alone: as often as not they mean "it" or "his".
const PRONOUNS = [
  ["я", "меня", "мне", "мной"],
  ["мы", "нас", "нам", "нами"],
  ["ты", "тебя", "тебе", "тобой"],
  ["вы", "вас", "вам", "вами"],
  ["он", "ему", "нему", "него", "ним"],
  ["она", "ей", "ней", "нее"],
  ["они", "им", "них", "ними"],
];

function pronoun(word: string): Pronoun | undefined {
  const subject = PRONOUNS.find((forms) => forms.includes(word))?.[0];
  if (!subject) return undefined;
  return { referent: subject, role: word === subject ? "subject" : "object", isThirdPerson: subject.startsWith("он") };
}

function agreeWithPersonX(predicate: string[]): string[] {
  for (const [at, word] of predicate.entries()) {
    const verb = readingsOf(word).find(({ tag }) => tag.VERB && tag.indc);
    if (!verb) continue;
    const agreed = verb.tag.past
      ? verb.tag.plur && verb.inflect(["masc", "sing", "past"])
      : verb.inflect(["3per", "sing", verb.tag.futr ? "futr" : "pres"]);
    return agreed ? predicate.with(at, foldSpelling(agreed.word)) : predicate;
  }
  return predicate;
}

export const russian: Grammar = { nameEvidence, nameKey, pronoun, agreeWithPersonX };
