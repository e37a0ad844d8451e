import { type Conversation, EMOTIONS, type Emotion } from "@kec/core-graph";
import type { LabelledConversation } from "./labelled.js";
import { eachPair, type Protocol } from "./pairs.js";

/** All three are indexes from 0. */
export type IsCause = (conversationIndex: number, target: number, source: number) => boolean;

/** `positives` and `negatives` count gold pairs. F1 is in percent, over the pairs of all conversations together. */
export interface PairScores {
  protocol: Protocol;
  positives: number;
  negatives: number;
  posF1: number;
  negF1: number;
  macroF1: number;
}

export interface EmotionScores {
  /** In percent, without the neutral class, as is usual on DailyDialog. */
  microF1: number;
  /** From 0 to 1; `support` counts gold turns. */
  classes: Record<Emotion, { support: number; recall: number; precision: number }>;
  /** The share of neutral turns that were given an emotion, from 0 to 1. */
  neutralCalledEmotional: number;
}

function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

function f1(correct: number, gold: number, predicted: number): number {
  return 100 * share(2 * correct, gold + predicted);
}

export function scorePairs(
  conversations: readonly LabelledConversation[],
  protocol: Protocol,
  isCause: IsCause,
): PairScores {
  const positive = { correct: 0, gold: 0, predicted: 0 };
  const negative = { ...positive };
  for (const [index, conversation] of conversations.entries()) {
    for (const { target, source, label } of eachPair(conversation, protocol)) {
      const gold = label ? positive : negative;
      const predicted = isCause(index, target, source) ? positive : negative;
      gold.gold++;
      predicted.predicted++;
      if (gold === predicted) gold.correct++;
    }
  }
  const [posF1, negF1] = [positive, negative].map(({ correct, gold, predicted }) => f1(correct, gold, predicted));
  return { protocol, positives: positive.gold, negatives: negative.gold, posF1, negF1, macroF1: (posF1 + negF1) / 2 };
}

/** The no-model floor: unless a turn is neutral, its causes are itself and the turn before. */
export function previousTurnRule(conversations: readonly Conversation[]): IsCause {
  return (index: number, target: number, source: number): boolean =>
    conversations[index].turns[target].emotion !== "neutral" && target - source <= 1;
}

export function scoreEmotions(gold: readonly Emotion[], predicted: readonly Emotion[]): EmotionScores {
  if (gold.length !== predicted.length) {
    throw new RangeError(`${predicted.length} predictions for ${gold.length} turns. Give one for each.`);
  }
  const correct = gold.filter((emotion, index) => emotion === predicted[index]);
  function counts(matches: (emotion: Emotion) => boolean): [correct: number, gold: number, predicted: number] {
    return [correct.filter(matches).length, gold.filter(matches).length, predicted.filter(matches).length];
  }
  const classes = EMOTIONS.map((emotion) => {
    const [hits, support, calls] = counts((other) => other === emotion);
    return [emotion, { support, recall: share(hits, support), precision: share(hits, calls) }];
  });
  const [leftNeutral, neutral] = counts((emotion) => emotion === "neutral");
  return {
    microF1: f1(...counts((emotion) => emotion !== "neutral")),
    classes: Object.fromEntries(classes),
    neutralCalledEmotional: share(neutral - leftNeutral, neutral),
  };
}
