import type { ExplainedTurn } from "@kec/core-graph";
import { linksOf } from "../turns.js";
import { LIMITS } from "./limits.js";

/** Ends are grid rows, from 1. */
interface Arc {
  from: number;
  to: number;
  found: boolean;
}

function arcsOf(shown: readonly ExplainedTurn[]): Arc[] {
  const rows = new Map(shown.map(({ turn }, index) => [turn, index + 1]));
  return shown.flatMap((turn, index) =>
    linksOf(turn, LIMITS.causes).flatMap(({ cause, found }) => {
      const from = rows.get(cause.turn);
      return from === undefined ? [] : [{ from, to: index + 1, found }];
    }),
  );
}

/**
 * The arcs into each shown turn. An arc is a box in the margin that spans the grid rows between its ends, so it
 * follows the text as it wraps. Shorter ones take the inner lanes.
 */
export function renderArcs(shown: readonly ExplainedTurn[]): string[] {
  const markup = shown.map(() => "");
  const outermostLane = new Uint8Array(shown.length + 1); // Between each row and the next.
  for (const { from, to, found } of arcsOf(shown).sort((a, b) => a.to - a.from - (b.to - b.from))) {
    const lane = Math.min(Math.max(0, ...outermostLane.subarray(from, to)) + 1, LIMITS.lanes);
    outermostLane.fill(lane, from, to);
    const shape = from === to ? "loop" : `to${to} lane${lane}`;
    markup[to - 1] += `<span class="arc from${from} ${shape}${found ? "" : " guess"}" aria-hidden="true"></span>`;
  }
  return markup;
}
