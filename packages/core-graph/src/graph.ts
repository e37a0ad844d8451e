import type { Turn } from "./conversation.js";

/** Self-dependency (one speaker at both ends) or inter-speaker dependency. */
export type SpeakerRelation = "SD" | "ID";

/** Ends are indexes into the turns, from 0. */
export interface InteractionEdge {
  source: number;
  target: number;
  relation: SpeakerRelation;
}

/** The paper's A_c, by target: an edge from each of the `window` turns before it, nearest first. */
export function interactionGraph(turns: readonly Pick<Turn, "speaker">[], window: number): InteractionEdge[][] {
  return turns.map(({ speaker }, target) =>
    Array.from({ length: Math.min(window, target) }, (_, back): InteractionEdge => {
      const source = target - back - 1;
      return { source, target, relation: turns[source].speaker === speaker ? "SD" : "ID" };
    }),
  );
}
