import { InputError } from "@kec/core-graph";
import type { LabelledConversation, LabelledTurn } from "./labelled.js";

/** How papers count pairs: KEC's way, KBCIN's and MPEG's, and RECCON's. */
export const PROTOCOLS = ["all-pairs", "emotional", "fold1"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** Indexes into the turns, from 0, with `source <= target`. */
export interface LabelledPair {
  target: number;
  source: number;
  label: boolean;
}

function isTarget(turn: LabelledTurn, protocol: Protocol, exhaustive: boolean): boolean {
  if (turn.emotion === "neutral") return protocol === "all-pairs";
  return turn.causes !== undefined || (exhaustive && protocol === "all-pairs");
}

/** One at a time, since a conversation's pairs grow with the square of its length. */
export function* eachPair(
  { turns, exhaustive = false }: LabelledConversation,
  protocol: Protocol,
): Generator<LabelledPair> {
  if (!PROTOCOLS.includes(protocol)) {
    throw new InputError(
      "UNKNOWN_PROTOCOL",
      `No protocol is called ${JSON.stringify(protocol)}. Use one of ${PROTOCOLS.join(", ")}.`,
    );
  }
  for (const [target, turn] of turns.entries()) {
    if (!isTarget(turn, protocol, exhaustive)) continue;
    const spans = protocol === "fold1" ? turn.causeSpans : undefined;
    for (let source = 0; source <= target; source++) {
      const label = turn.causes?.includes(source + 1) ?? false;
      const copies = label && spans ? spans.filter((span) => span.turn === source + 1).length : 1;
      for (let copy = 0; copy < copies; copy++) yield { target, source, label };
    }
  }
}

/** The pairs that a protocol counts, by target and then source. `fold1` repeats a positive for each of its spans. */
export function labelledPairs(conversation: LabelledConversation, protocol: Protocol): LabelledPair[] {
  return [...eachPair(conversation, protocol)];
}
