import type { Cause, ExplainedTurn, Explanation } from "@kec/core-graph";

export type TurnsByNumber = ReadonlyMap<number, ExplainedTurn>;

/** A link into an emotional turn. `found` is false for its `likeliestEarlier`. */
export interface Link {
  cause: Cause;
  found: boolean;
}

/** By number rather than position: a part of a live conversation need not start at turn 1. */
export function turnsByNumber({ turns }: Explanation): TurnsByNumber {
  return new Map(turns.map((turn) => [turn.turn, turn]));
}

export function linksOf({ causes, likeliestEarlier }: ExplainedTurn, maxCauses: number = Infinity): Link[] {
  const links = causes.slice(0, maxCauses).map((cause) => ({ cause, found: true }));
  return likeliestEarlier ? [...links, { cause: likeliestEarlier, found: false }] : links;
}
