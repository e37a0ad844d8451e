import { readFile } from "node:fs/promises";
import { dataFile } from "@kec/assets";
import { byRelation, openKnowledgeSource } from "@kec/comet-client";
import { createRandom, emotionPolarity, type Generations, type Relation, shuffled } from "@kec/core-graph";
import { buildVocabulary } from "@kec/event2mind";
import { type LabelledConversation, loadCorpus, type Split, withoutOverlap } from "@kec/reccon-data";
import { parse } from "csv-parse/sync";

export interface LabelledText {
  text: string;
  answers: Generations;
}

const ATOMIC_FILES = ["atomic-v4/v4_atomic_dev.csv", "atomic-v4/v4_atomic_tst.csv"];

export function plainPhrase(phrase: string): string {
  return phrase
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^ |[ .]+$/g, "");
}

/** A relation's answers that at least `minCount` texts have, commonest first. */
export function rankPhrases(
  texts: readonly LabelledText[],
  relation: Relation,
  minCount: number = 1,
): readonly string[] {
  return buildVocabulary(
    texts.map(({ answers }) => [...new Set(answers[relation])]),
    { minCount },
  ).words;
}

async function loadSplit(corpus: "reccon-dd" | "dailydialog", split: Split): Promise<LabelledConversation[]> {
  const conversations = await loadCorpus(corpus, split);
  if (split !== "train") return conversations;
  const heldOut = await Promise.all([loadCorpus("reccon-dd", "dev"), loadCorpus("reccon-dd", "test")]);
  return withoutOverlap(conversations, heldOut.flat());
}

/** RECCON-DD's turns, each with COMET's best answers other than `none`. No training dialogue repeats a held-out one. */
export async function cometTurns(split: Split): Promise<LabelledText[]> {
  const texts = (await loadSplit("reccon-dd", split)).flatMap(({ turns }) => turns.map(({ text }) => text));
  const generations = await (await openKnowledgeSource("top1")).generate(texts);
  return texts.map((text, at) => ({
    text,
    answers: byRelation((relation) => generations[at][relation].map(plainPhrase)),
  }));
}

/** "PersonX loses PersonX's keys" becomes "I loses my keys": close enough to a turn for a sentence encoder. */
function asSpoken(event: string): string {
  return event
    .replace(/PersonX's/g, "my")
    .replace(/PersonX/g, "I")
    .replace(/\bI is\b/g, "I am")
    .replace(/Person[YZ]/g, "someone");
}

/** ATOMIC's events that have no blank. A row is one person's answers, each relation's as a JSON list. */
export async function atomicEvents(): Promise<LabelledText[]> {
  const events = new Map<string, LabelledText>();
  for (const file of ATOMIC_FILES) {
    for (const row of parse<Record<Relation | "event", string>>(await readFile(await dataFile(file)), {
      columns: true,
    })) {
      if (row.event.includes("___")) continue;
      const earlier = events.get(row.event)?.answers;
      const answers = byRelation((relation) => [
        ...(earlier?.[relation] ?? []),
        ...JSON.parse(row[relation]).map(plainPhrase),
      ]);
      events.set(row.event, { text: asSpoken(row.event), answers });
    }
  }
  return [...events.values()];
}

/** DailyDialog's training turns in random order, but with those of a negative emotion, which are rare, first. */
export async function unlabelledTurns(seed: number): Promise<string[]> {
  const turns = shuffled(
    (await loadSplit("dailydialog", "train")).flatMap(({ turns }) => turns),
    createRandom(seed),
  );
  const negative = turns.filter(({ emotion }) => emotion && emotionPolarity(emotion) === "negative");
  return [...new Set([...negative, ...turns].map(({ text }) => text))];
}
