import { type Emotion, InputError, NO_KNOWLEDGE } from "@kec/core-graph";
import { loadAuthorsEdges, loadCorpus, SPLITS } from "@kec/reccon-data";
import { AUTHORS_EDGES, type Commonsense, type Link, type LinkKnowledge } from "./commonsense.js";
import { extendHistory } from "./turns.js";

/** The edges on which the paper's model was trained. They were selected with RECCON-DD's own emotion labels. */
export async function openAuthorsEdges(): Promise<Commonsense> {
  const edgesInto = new Map<string, string[][]>();
  for (const split of SPLITS) {
    const [conversations, edges] = await Promise.all([loadCorpus("reccon-dd", split), loadAuthorsEdges(split)]);
    for (const [dialogue, { turns }] of conversations.entries()) {
      let history = "";
      for (const [at, { text, emotion }] of turns.entries()) {
        history = extendHistory(history, text, emotion as Emotion);
        edgesInto.set(history, edges[dialogue][at]);
      }
    }
  }

  function lookUp({ target, distance }: Link): LinkKnowledge {
    const edges = edgesInto.get(target.history);
    const phrases = edges?.[distance] ?? [NO_KNOWLEDGE];
    if (edges) return { phrases, telling: phrases };
    throw new InputError(
      "NO_AUTHORS_EDGES",
      `The authors' knowledge covers only RECCON-DD with its own emotions, and not the turn ${JSON.stringify(target.text.slice(0, 60))}. ` +
        "Choose another source, such as --knowledge bundled.",
    );
  }

  return { name: AUTHORS_EDGES, knowledgeOn: async (links) => links.map(lookUp), dispose: async () => {} };
}
