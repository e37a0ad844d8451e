import type { Conversation, Turn } from "@kec/core-graph";

export type Split = "train" | "dev" | "test";

export interface LabelledTurn extends Turn {
  /** RECCON only: the words that the annotators marked. One cause may have several. */
  causeSpans?: { turn: number; text: string }[];
}

export interface LabelledConversation extends Conversation {
  turns: LabelledTurn[];
  /** Every turn was annotated, so one without `causes` has none. In users' files, such a turn is unlabelled. */
  exhaustive?: boolean;
}
