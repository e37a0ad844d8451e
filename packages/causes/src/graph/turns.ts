// The one path from turns to a graph, which training and prediction share.
import { createHash } from "node:crypto";
import { type Emotion, interactionGraph, NO_KNOWLEDGE, type SpeakerRelation } from "@kec/core-graph";
import type { GraphNode, Pair } from "@kec/dagnet";
import type { Model } from "../model/model.js";
import type { TextTable, Tokens } from "../text/table.js";
import type { TokenisedTurn } from "../text/tokenise.js";
import type { Commonsense, Link, LinkEnd } from "./commonsense.js";

export type GraphTurn = TokenisedTurn & LinkEnd;

/** A stretch of conversation. The turns before `from` are only context. */
export interface Span<Turn> {
  turns: Turn[];
  from: number;
}

export interface LinkedTurn extends GraphTurn {
  selfKnowledge: Tokens;
  neighbours: { relation: SpeakerRelation; knowledge: Tokens }[];
}

export function extendHistory(history: string, text: string, emotion: Emotion): string {
  return createHash("sha1").update(`${history} ${emotion} ${text}`).digest("base64");
}

export function withEmotions(
  turns: readonly TokenisedTurn[],
  emotions: readonly Emotion[],
  before?: GraphTurn,
): GraphTurn[] {
  let history = before?.history ?? "";
  return turns.map((turn, at) => {
    history = extendHistory(history, turn.text, emotions[at]);
    return { ...turn, emotion: emotions[at], history };
  });
}

/** Gives each span's own turns their edges. In Algorithm 1, only an edge into an emotional turn has knowledge. */
export async function linkTurns(
  { architecture, encoder, components }: Pick<Model, "architecture" | "encoder" | "components">,
  commonsense: Commonsense,
  spans: readonly Span<GraphTurn>[],
): Promise<LinkedTurn[][]> {
  const none = encoder.tokenizer.encodePhrases([NO_KNOWLEDGE]);
  const wanted: (Link & { fill: (knowledge: Tokens) => void })[] = [];
  const linked = spans.map(({ turns, from }) =>
    interactionGraph(turns, architecture.network.window)
      .slice(from)
      .map((edges, at): LinkedTurn => {
        const target = {
          ...turns[from + at],
          selfKnowledge: none,
          neighbours: edges.map(({ relation }) => ({ relation, knowledge: none })),
        };
        if ((target.emotion === "neutral" && !components?.knowledgeOn) || !architecture.words) return target;
        wanted.push({
          source: target,
          target,
          distance: 0,
          fill: (selfKnowledge) => Object.assign(target, { selfKnowledge }),
        });
        for (const [back, { source }] of edges.entries()) {
          wanted.push({
            source: turns[source],
            target,
            distance: back + 1,
            fill: (knowledge) => Object.assign(target.neighbours[back], { knowledge }),
          });
        }
        return target;
      }),
  );
  for (const [at, { phrases }] of (await commonsense.knowledgeOn(wanted)).entries())
    wanted[at].fill(encoder.tokenizer.encodePhrases(phrases));
  return linked;
}

export function graphNode({ tokens, emotion, selfKnowledge, neighbours }: LinkedTurn, { rowOf }: TextTable): GraphNode {
  return {
    text: rowOf(tokens),
    emotion,
    selfKnowledge: rowOf(selfKnowledge),
    neighbours: neighbours.map(({ relation, knowledge }) => ({ relation, knowledge: rowOf(knowledge) })),
  };
}

/** The pair of the turns at two indexes. `rowOf` finds an index among the encoded turns. */
export function pairOf(
  turns: readonly LinkEnd[],
  source: number,
  target: number,
  rowOf: (index: number) => number,
): Pair {
  return {
    source: rowOf(source),
    target: rowOf(target),
    distance: target - source,
    sameSpeaker: turns[source].speaker === turns[target].speaker,
    sourceEmotion: turns[source].emotion,
    targetEmotion: turns[target].emotion,
  };
}
