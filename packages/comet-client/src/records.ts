import type { Polarity, Relation } from "@kec/core-graph";
import { polarity } from "@kec/sentiment";
import { byRelation, type KnowledgeSource, type TextKnowledge } from "./source.js";

const TEXTS_AT_ONCE = 128;

export interface RatedPhrase {
  text: string;
  polarity: Polarity;
}

export interface RatedKnowledge {
  text: string;
  /** KEC's four relations, then any others that were asked of COMET. */
  relations: Record<Relation, RatedPhrase[]> & Record<string, RatedPhrase[]>;
  truncated?: boolean;
}

function rate(phrases: string[]): RatedPhrase[] {
  return phrases.map((text) => ({ text, polarity: polarity(text) }));
}

function rated(text: string, knowledge: TextKnowledge): RatedKnowledge {
  const extra = Object.entries(knowledge.extra ?? {}).map(([relation, phrases]) => [relation, rate(phrases)]);
  const relations = { ...byRelation((relation) => rate(knowledge[relation])), ...Object.fromEntries(extra) };
  return { text, relations, truncated: knowledge.truncated };
}

/** Streams each text's phrases with their SentiWordNet polarity, in order. */
export async function* ratedKnowledge(
  source: KnowledgeSource,
  texts: Iterable<string> | AsyncIterable<string>,
): AsyncGenerator<RatedKnowledge> {
  async function rateAll(batch: string[]): Promise<RatedKnowledge[]> {
    return (await source.generate(batch)).map((knowledge, index) => rated(batch[index], knowledge));
  }
  const waiting: string[] = [];
  for await (const text of texts) {
    if (waiting.push(text) === TEXTS_AT_ONCE) yield* await rateAll(waiting.splice(0));
  }
  yield* await rateAll(waiting);
}

/** The line that `openKnowledgeSource` reads back. */
export function knowledgeLine({ text, relations, truncated }: RatedKnowledge): string {
  return `${JSON.stringify({ text, ...relations, truncated })}\n`;
}
