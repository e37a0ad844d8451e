import type { Emotion } from "./emotion.js";

export interface Turn {
  speaker: string;
  text: string;
  emotion?: Emotion;
  /** Turn numbers, from 1 and at most this turn's own. Absent means unlabelled; `[]` means that it has none. */
  causes?: number[];
  /** Passes through untouched. */
  meta?: unknown;
}

export interface Conversation {
  id: string;
  meta?: unknown;
  turns: Turn[];
}

export type CauseKind = "self" | "same-speaker" | "other-speaker";

export interface Cause {
  /** From 1. */
  turn: number;
  probability: number;
  kind: CauseKind;
  /** The sentences of that turn which hold the causing words, as written. Absent where that is the whole turn. */
  excerpt?: string;
  /** Of the commonsense that Algorithm 1 selects for this link, the phrases with the emotion's polarity. */
  knowledge: string[];
  /** Only where `knowledge` is empty: the best reaction to the source turn, although it was not selected. */
  reaction?: string;
}

export interface ExplainedTurn {
  /** From 1. */
  turn: number;
  speaker: string;
  text: string;
  emotion: Emotion;
  emotionSource: "given" | "predicted";
  /** 1 for a given emotion. */
  emotionProbability: number;
  /** Likeliest first. Empty for a neutral turn. */
  causes: Cause[];
  /** For an emotional turn with no earlier turn among its causes: the likeliest one, although below the threshold. */
  likeliestEarlier?: Cause;
  meta?: unknown;
}

export interface Explanation {
  id: string;
  meta?: unknown;
  /** Why the conversation was not scored; `turns` is then empty. */
  skipped?: string;
  turns: ExplainedTurn[];
}
