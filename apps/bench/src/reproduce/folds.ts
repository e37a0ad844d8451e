import { createRandom, shuffled } from "@kec/core-graph";
import { type LabelledConversation, withoutOverlap } from "@kec/reccon-data";

export const FOLDS = 4;

/** Holds out one quarter, counted from 0. No training dialogue overlaps it. */
export function foldOf(
  conversations: readonly LabelledConversation[],
  fold: number,
): Record<"train" | "dev", LabelledConversation[]> {
  const all = shuffled(conversations, createRandom(0));
  const dev = all.filter((_, at) => at % FOLDS === fold % FOLDS);
  return { train: withoutOverlap(all, dev), dev };
}
