import type { Conversation } from "@kec/core-graph";
import type { RecconTurn } from "@kec/transcripts";

export type Split = "train" | "dev" | "test";

/** A turn, with `causeSpans` where it comes from RECCON. */
export type LabelledTurn = RecconTurn;

export interface LabelledConversation extends Conversation {
  turns: LabelledTurn[];
  /** Every turn was annotated, so one without `causes` has none. In users' files, such a turn is unlabelled. */
  exhaustive?: boolean;
}
