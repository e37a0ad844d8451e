import type { Emotion } from "@kec/core-graph";
import { cluster, cosine, unitVector, type Vector } from "./cluster.js";
import { GENERIC_STEMS } from "./lexicon.js";
import type { Terms } from "./terms.js";
import type { CauseExample, CauseGroup } from "./types.js";

/** A turn that caused emotions, with one entry in `emotions` for each. */
export interface Mention {
  /** The conversation's position in the input, since ids can repeat. */
  conversation: number;
  example: CauseExample;
  terms: Terms;
  emotions: Emotion[];
}

interface Group {
  /** How many mentions have each stem. */
  terms: Map<string, { word: string; count: number }>;
  mentions: number;
  conversations: number;
  lastConversation: number;
  pairs: number;
  emotions: Partial<Record<Emotion, number>>;
  examples: Mention[];
}

/** All that is remembered of the mentions so far. Its size has a fixed bound. */
export interface Grouping {
  /** Largest first. */
  groups: Group[];
  mentions: number;
  documentFrequency: Map<string, number>;
  forgottenPairs: number;
}

const MAX_GROUPS = 2000;
const MAX_VOCABULARY = 20_000;
const MAX_GROUP_TERMS = 30;
/** A word has its full weight once this share of the mentions have it, and `RARE_WEIGHT` of that if only one does. */
const RECURRING_SHARE = 0.04;
const RARE_WEIGHT = 0.3;
const GENERIC_WEIGHT = 0.5;
const EXAMPLES = 3;
const KEYWORDS = 3;

export function emptyGrouping(): Grouping {
  return { groups: [], mentions: 0, documentFrequency: new Map(), forgottenPairs: 0 };
}

function emptyGroup(): Group {
  return {
    terms: new Map(),
    mentions: 0,
    conversations: 0,
    lastConversation: -1,
    pairs: 0,
    emotions: {},
    examples: [],
  };
}

function largest<Value>(map: Map<string, Value>, limit: number, size: (value: Value) => number): Map<string, Value> {
  return map.size <= limit ? map : new Map([...map].sort((a, b) => size(b[1]) - size(a[1])).slice(0, limit));
}

/**
 * IDF, damped because the commonest complaint has the commonest words. It is also lowered for words that seldom
 * recur: under plain IDF, the incidental details of a long message outweigh its subject.
 */
function weightOf({ mentions, documentFrequency }: Grouping, term: string): number {
  const frequency = documentFrequency.get(term) ?? 1;
  const recurrence = Math.min(1, (frequency - 1) / (mentions * RECURRING_SHARE));
  const idf = Math.sqrt(Math.log(1 + mentions / frequency));
  return idf * (RARE_WEIGHT + (1 - RARE_WEIGHT) * recurrence) * (GENERIC_STEMS.has(term) ? GENERIC_WEIGHT : 1);
}

function mentionVector(grouping: Grouping, { terms }: Mention): Vector {
  return unitVector(
    [...terms.keys()].map((term) => [term, weightOf(grouping, term)]),
    terms.size,
  );
}

function groupVector(grouping: Grouping, { terms }: Group): Vector {
  return unitVector([...terms].map(([term, { count }]) => [term, count * weightOf(grouping, term)]));
}

function join(group: Group, mention: Mention): void {
  group.mentions++;
  if (group.lastConversation !== mention.conversation) group.conversations++;
  group.lastConversation = mention.conversation;
  group.pairs += mention.emotions.length;
  for (const emotion of mention.emotions) group.emotions[emotion] = (group.emotions[emotion] ?? 0) + 1;
  for (const [term, word] of mention.terms) {
    const entry = group.terms.get(term) ?? { word, count: 0 };
    entry.count++;
    group.terms.set(term, entry);
  }
  group.examples.push(mention);
}

/** The mentions nearest the centre, from different conversations, and worded differently where there is a choice. */
function typicalExamples(grouping: Grouping, group: Group): Mention[] {
  const centre = groupVector(grouping, group);
  const ranked = group.examples
    .map((mention) => ({ mention, score: cosine(mentionVector(grouping, mention), centre) }))
    .sort((a, b) => b.score - a.score);
  const chosen: Mention[] = [];
  for (const mayRepeat of [false, true]) {
    for (const { mention } of ranked) {
      if (chosen.length === EXAMPLES) break;
      const clashes = ({ conversation, example }: Mention): boolean =>
        conversation === mention.conversation || (!mayRepeat && example.text === mention.example.text);
      if (!chosen.some(clashes)) chosen.push(mention);
    }
  }
  return chosen;
}

/** Counts a batch's terms, then gives each mention the index of the group it resembles, or a new number. */
export function assign(grouping: Grouping, batch: readonly Mention[]): number[] {
  const { groups, documentFrequency } = grouping;
  grouping.mentions += batch.length;
  for (const { terms } of batch) {
    for (const term of terms.keys()) documentFrequency.set(term, (documentFrequency.get(term) ?? 0) + 1);
  }
  return cluster(
    batch.map((mention) => mentionVector(grouping, mention)),
    groups.map((group) => ({ vector: groupVector(grouping, group), size: group.mentions })),
  );
}

/** Adds a batch of mentions, in input order. */
export function absorb(grouping: Grouping, batch: readonly Mention[]): void {
  const labels = assign(grouping, batch);
  const byLabel = new Map(grouping.groups.entries());
  labels.forEach((label, index) => {
    const group = byLabel.get(label) ?? emptyGroup();
    byLabel.set(label, group);
    join(group, batch[index]);
  });
  for (const group of byLabel.values()) {
    group.terms = largest(group.terms, MAX_GROUP_TERMS, ({ count }) => count);
    if (group.examples.length > 1) group.examples = typicalExamples(grouping, group);
  }
  const ranked = [...byLabel.values()].sort(
    (a, b) => b.conversations - a.conversations || b.pairs - a.pairs || b.lastConversation - a.lastConversation,
  );
  for (const { pairs } of ranked.splice(MAX_GROUPS)) grouping.forgottenPairs += pairs;
  grouping.groups = ranked;
  grouping.documentFrequency = largest(grouping.documentFrequency, MAX_VOCABULARY, (count) => count);
}

export function describeGroups(grouping: Grouping, top: number): CauseGroup[] {
  return grouping.groups.slice(0, top).map((group) => {
    const vector = groupVector(grouping, group);
    const telling = vector.slice(0, KEYWORDS).filter(([, weight]) => weight > vector[0][1] / 4);
    return {
      keywords: telling.map(([term]) => group.terms.get(term)?.word ?? term),
      conversations: group.conversations,
      pairs: group.pairs,
      emotions: group.emotions,
      examples: group.examples.map(({ example }) => ({ ...example })),
    };
  });
}
