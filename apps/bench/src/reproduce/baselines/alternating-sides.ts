// Algorithm 1 as the authors' code runs it: it starts on the speaker's own side, and changes sides after each
// emotional turn, whoever speaks.
import { fixedEdges, type NamedComponents } from "@kec/causes";
import type { KnowledgeSource } from "@kec/comet-client";
import { type Conversation, type Emotion, edgePhrases, selectKnowledge } from "@kec/core-graph";
import { turnKnowledge } from "@kec/sentiment";

async function edgesOf({ turns }: Conversation, source: KnowledgeSource): Promise<string[][][]> {
  const knowledge = (await source.generate(turns.map(({ text }) => text))).map(turnKnowledge);
  const emotions = turns.map(({ emotion }) => emotion as Emotion);
  return emotions.map((emotion, target) =>
    Array.from({ length: target + 1 }, (_, distance) => {
      const from = target - distance;
      const changes = emotions.slice(from, target).filter((between) => between !== "neutral").length;
      const start = { speaker: "own", emotion: emotions[from], knowledge: knowledge[from] };
      return edgePhrases(selectKnowledge(start, { speaker: changes % 2 === 0 ? "own" : "other", emotion }));
    }),
  );
}

export async function alternatingSides(
  conversations: Conversation[],
  source: KnowledgeSource,
): Promise<NamedComponents> {
  const edges = await Promise.all(conversations.map((conversation) => edgesOf(conversation, source)));
  return { name: "alternating-sides", knowledgeOn: fixedEdges(conversations, edges) };
}
