// Knowledge that was selected beforehand, for known conversations with their own emotion labels.
import { type Conversation, type Emotion, InputError, NO_KNOWLEDGE } from "@kec/core-graph";
import { loadAuthorsEdges, loadCorpus, SPLITS } from "@kec/reccon-data";
import type { Commonsense, Link, LinkKnowledge } from "./commonsense.js";
import { extendHistory } from "./turns.js";

/** `edges[conversation][target][distance]` are an edge's phrases. `coverage` starts the error for any other turn. */
export function fixedEdges(
  conversations: readonly Conversation[],
  edges: readonly string[][][][],
  coverage: string = "The knowledge covers only the conversations that it was selected for",
): Commonsense["knowledgeOn"] {
  const edgesInto = new Map<string, string[][]>();
  for (const [dialogue, { turns }] of conversations.entries()) {
    let history = "";
    for (const [at, { text, emotion }] of turns.entries()) {
      history = extendHistory(history, text, emotion as Emotion);
      edgesInto.set(history, edges[dialogue][at]);
    }
  }

  function lookUp({ target, distance }: Link): LinkKnowledge {
    const found = edgesInto.get(target.history);
    const phrases = found?.[distance] ?? [NO_KNOWLEDGE];
    if (found) return { phrases, telling: phrases };
    throw new InputError(
      "NO_FIXED_EDGES",
      `${coverage}, and not the turn ${JSON.stringify(target.text.slice(0, 60))}. Choose another source, such as --knowledge bundled.`,
    );
  }

  return async (links) => links.map(lookUp);
}

/** The edges on which the paper's model was trained. */
export async function authorsEdges(): Promise<Commonsense["knowledgeOn"]> {
  const conversations = await Promise.all(SPLITS.map((split) => loadCorpus("reccon-dd", split)));
  const edges = await Promise.all(SPLITS.map(loadAuthorsEdges));
  return fixedEdges(
    conversations.flat(),
    edges.flat(),
    "The authors' knowledge covers only RECCON-DD with its own emotions",
  );
}
