// COMET's answers exist for only 8,000 training turns. A teacher learns from them and from ATOMIC, then answers more.
import { BEAMS, byRelation, turnWords } from "@kec/comet-client";
import { RELATIONS, type Relation } from "@kec/core-graph";
import type { Example } from "@kec/event2mind";
import { type LabelledText, rankPhrases } from "./data.js";
import type { Features } from "./features.js";
import { type HitRates, hitRates } from "./score.js";
import { type Choices, type Inventory, type Lesson, type TeacherSettings, trainTeacher } from "./teacher.js";

/** Plain words only: users would read "personx", and `none` says nothing. */
const SHOWABLE: RegExp = /^(?!none$)(?!.*\b(person ?[xyz]?|[xyz])\b)[a-z]+([ '][a-z]+){0,7}$/;

export interface Texts {
  comet: LabelledText[];
  atomic: LabelledText[];
  unlabelled: string[];
  dev: LabelledText[];
}

export interface DistillationSettings extends TeacherSettings {
  /** Of an ATOMIC event in the teacher's loss, where a turn with COMET's answers counts 1. */
  atomicWeight: number;
}

/** DailyDialog writes "It ’ s". */
function rejoined(text: string): string {
  return text.replaceAll(" ’ ", "'");
}

async function inventoriesOf({ comet, atomic }: Texts, features: Features): Promise<Record<Relation, Inventory>> {
  const phrases = byRelation((relation) =>
    [...new Set([...rankPhrases(comet, relation, 2), ...rankPhrases(atomic, relation, 8)])].filter((phrase) =>
      SHOWABLE.test(phrase),
    ),
  );
  const vectors = await features.encode(
    "encoding phrases",
    RELATIONS.flatMap((relation) => phrases[relation]),
  );
  return byRelation((relation) => ({
    phrases: phrases[relation],
    vectors: vectors.splice(0, phrases[relation].length),
  }));
}

/** The square root keeps the order, and makes the fifth phrase worth learning beside the first. */
function exampleOf(text: string, choices: Choices): Example<Relation> {
  const targets = byRelation((relation) =>
    choices[relation].map(({ phrase, probability }) => ({ tokens: phrase.split(" "), weight: Math.sqrt(probability) })),
  );
  return { source: turnWords(text).words, targets };
}

/** Every training text with the teacher's best phrases, and the teacher's own score on dev. */
export async function distil(
  texts: Texts,
  features: Features,
  settings: DistillationSettings,
): Promise<{ examples: Example<Relation>[]; teacher: HitRates }> {
  const encode = (name: string, plain: string[]): Promise<Float32Array[]> =>
    features.encode(`encoding ${name}`, plain.map(rejoined));
  async function lessonsOf(name: "comet" | "atomic" | "dev", weight: number): Promise<Lesson[]> {
    const vectors = await encode(
      name,
      texts[name].map(({ text }) => text),
    );
    return texts[name].map(({ answers }, at) => ({ vector: vectors[at], answers, weight }));
  }
  const lessons = [...(await lessonsOf("comet", 1)), ...(await lessonsOf("atomic", settings.atomicWeight))];
  const teacher = await trainTeacher(lessons, await inventoriesOf(texts, features), settings);

  const onDev = await teacher(
    (await lessonsOf("dev", 0)).map(({ vector }) => vector),
    BEAMS,
  );
  const predicted = onDev.map((choices) => byRelation((relation) => choices[relation].map(({ phrase }) => phrase)));

  const taught = [...texts.comet, ...texts.atomic].map(({ text }) => text).concat(texts.unlabelled);
  const vectors = lessons.map(({ vector }) => vector).concat(await encode("unlabelled turns", texts.unlabelled));
  const choices = await teacher(vectors, BEAMS);
  return { examples: taught.map((text, at) => exampleOf(text, choices[at])), teacher: hitRates(texts.dev, predicted) };
}
