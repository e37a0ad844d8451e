import { type Conversation, createRandom, shuffled } from "@kec/core-graph";
import { type LabelledConversation, loadAuthorsEdges, loadCorpus, type Split } from "@kec/reccon-data";
import { fullGroups, sum } from "./figures.js";

export interface Dialogue extends LabelledConversation {
  /** Every knowledge text that the authors store for it, as phrases. */
  knowledge: string[][];
  /** `[target][distance]` → an index into `knowledge`. */
  edges: number[][];
}

export function turnCount(conversations: readonly { turns: unknown[] }[]): number {
  return sum(conversations.map(({ turns }) => turns.length));
}

/** Seeded groups of RECCON dialogues. Those of middling size are kept, so that a few are typical of the split. */
export async function typicalGroups(split: Split, size: number, count: number): Promise<Dialogue[][]> {
  const [conversations, stored] = await Promise.all([loadCorpus("reccon-dd", split), loadAuthorsEdges(split)]);
  const dialogues = conversations.map((conversation, at): Dialogue => {
    const knowledge = [...new Set(stored[at].flat())];
    return { ...conversation, knowledge, edges: stored[at].map((row) => row.map((text) => knowledge.indexOf(text))) };
  });
  const texts = (group: Dialogue[]): number => turnCount(group) + sum(group.map(({ knowledge }) => knowledge.length));
  const groups = fullGroups(shuffled(dialogues, createRandom(1)), size).sort((a, b) => texts(a) - texts(b));
  const first = Math.floor((groups.length - count) / 2);
  return groups.slice(first, first + count);
}

/** DailyDialog's test and dev conversations without their labels, and without any text that has come before. */
export async function distinctTurns(count: number): Promise<Conversation[]> {
  const corpus = [...(await loadCorpus("dailydialog", "test")), ...(await loadCorpus("dailydialog", "dev"))];
  const seen = new Set<string>();
  const isNew = (text: string): boolean => seen.size < count && !seen.has(text) && Boolean(seen.add(text));
  return corpus
    .map(({ id, turns }) => ({
      id,
      turns: turns.filter(({ text }) => isNew(text)).map(({ speaker, text }) => ({ speaker, text })),
    }))
    .filter(({ turns }) => turns.length > 0);
}

export async function distinctTexts(count: number): Promise<string[]> {
  return (await distinctTurns(count)).flatMap(({ turns }) => turns.map(({ text }) => text));
}
