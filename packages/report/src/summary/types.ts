import type { Emotion } from "@kec/core-graph";

/** A turn that caused an emotion. Long values are shortened. */
export interface CauseExample {
  id: string;
  turn: number;
  speaker: string;
  text: string;
}

export interface CauseGroup {
  /** The words that its causes share, most telling first. */
  keywords: string[];
  /** The rank: a long quarrel counts once. */
  conversations: number;
  /** Emotion-cause pairs. */
  pairs: number;
  /** Pairs by emotion. */
  emotions: Partial<Record<Emotion, number>>;
  /** The most typical causes, from different conversations. */
  examples: CauseExample[];
}

export interface Summary {
  /** As applied. No speakers means everyone. */
  filter: { speaker: string[]; emotion: Emotion[] };
  /** All that were added, the skipped ones included. */
  conversations: number;
  skipped: number;
  /** Turns that pass the filter. */
  emotionalTurns: number;
  /** Their emotion-cause pairs. */
  pairs: number;
  /** Pairs whose cause names no subject: only pleasantries, swearing or words of feeling. */
  vaguePairs: number;
  groups: CauseGroup[];
  /** Groups ranked below `top`. */
  moreGroups: number;
  /** Pairs in rare groups that were dropped to bound memory. No count is short by more than this. */
  forgottenPairs: number;
  /** Filters that matched nothing, with what exists instead. */
  notices: string[];
}
