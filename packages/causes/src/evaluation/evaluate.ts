import { type Emotion, InputError } from "@kec/core-graph";
import type { Progress } from "@kec/nn";
import {
  type EmotionScores,
  type IsCause,
  type LabelledConversation,
  labelledPairs,
  type PairScores,
  type Protocol,
  previousTurnRule,
  scoreEmotions,
  scorePairs,
} from "@kec/reccon-data";
import { causeProbability } from "../model/model.js";
import { type ModelOptions, openModel } from "../prediction/open.js";

export interface EvaluateOptions extends ModelOptions {
  /** "all-pairs" by default. */
  protocol?: Protocol;
  /** Hides the emotion labels from the model. */
  predictEmotions?: boolean;
  onProgress?(progress: Progress): void;
}

export interface Scores extends PairScores {
  /** The no-model floor: each emotional turn is caused by itself and the one before. It gets the model's emotions. */
  rulePosF1: number;
  /** With predicted emotions: Pos F1 when a pair also needs its emotion right, and the emotions' own scores. */
  posF1WithEmotion?: number;
  emotions?: EmotionScores;
}

/** Turns count from 1. */
export interface PairPrediction {
  id: string;
  target: number;
  source: number;
  probability: number;
  predicted: boolean;
  label: boolean;
}

export interface Evaluation {
  scores: Scores;
  /** Every pair that the protocol counts. */
  pairs(): Generator<PairPrediction>;
}

/** `asSeen` are the conversations with the emotions that the model went by. */
export function scoreBesideRule(
  gold: readonly LabelledConversation[],
  protocol: Protocol,
  isCause: IsCause,
  asSeen: readonly LabelledConversation[] = gold,
): Scores {
  return {
    ...scorePairs(gold, protocol, isCause),
    rulePosF1: scorePairs(gold, protocol, previousTurnRule(asSeen)).posF1,
  };
}

export function requireLabels(conversations: readonly LabelledConversation[], emotionsWillDo: boolean = false): void {
  if (
    conversations.some(({ turns }) =>
      turns.some(({ causes, emotion }) => causes?.length || (emotionsWillDo && emotion)),
    )
  )
    return;
  throw new InputError(
    "NO_LABELS",
    'No turn in the data has a labelled cause. Give emotional turns their "causes", as turn numbers.',
  );
}

export async function evaluate(
  conversations: readonly LabelledConversation[],
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const { protocol = "all-pairs", predictEmotions = false, onProgress } = options;
  requireLabels(conversations, predictEmotions);
  const { model, predictor, dispose } = await openModel(options);
  const total = conversations.reduce((sum, { turns }) => sum + turns.length, 0);
  const inputs = conversations.map(({ turns }) => ({
    past: [],
    turns: predictEmotions ? turns.map(({ speaker, text }) => ({ speaker, text })) : turns,
  }));
  const results = await predictor
    .predict(inputs, (done) => onProgress?.({ task: "scoring", done: done / total }))
    .finally(dispose);

  function probability(index: number, target: number, source: number): number {
    return causeProbability(
      model.causeCalibration,
      results[index].turns[target].logits[target - source] ?? Number.NEGATIVE_INFINITY,
    );
  }
  const isCause: IsCause = (index, target, source) =>
    target - source < results[index].turns[target].logits.length &&
    probability(index, target, source) >= model.causeCalibration.threshold;

  const asSeen = results.map(({ turns }, index) => ({ id: conversations[index].id, turns }));
  const scores = scoreBesideRule(conversations, protocol, isCause, asSeen);
  if (predictEmotions) Object.assign(scores, scoreWithEmotions(conversations, asSeen, protocol, isCause));
  return {
    scores,
    *pairs() {
      for (const [index, conversation] of conversations.entries()) {
        for (const { target, source, label } of labelledPairs(
          conversation,
          protocol === "fold1" ? "emotional" : protocol,
        )) {
          const [predicted, chance] = [isCause(index, target, source), probability(index, target, source)];
          yield { id: conversation.id, target: target + 1, source: source + 1, probability: chance, predicted, label };
        }
      }
    },
  };
}

function scoreWithEmotions(
  gold: readonly LabelledConversation[],
  asSeen: readonly LabelledConversation[],
  protocol: Protocol,
  isCause: IsCause,
): Pick<Scores, "posF1WithEmotion" | "emotions"> {
  let [right, claimedOrTrue] = [0, 0];
  for (const [index, conversation] of gold.entries()) {
    for (const { target, source, label } of labelledPairs(conversation, protocol)) {
      const predicted = isCause(index, target, source);
      claimedOrTrue += Number(predicted) + Number(label);
      if (predicted && label && conversation.turns[target].emotion === asSeen[index].turns[target].emotion) right++;
    }
  }
  const labelled = gold.flatMap(({ turns }, index) =>
    turns.flatMap(({ emotion }, at) => (emotion ? [[emotion, asSeen[index].turns[at].emotion as Emotion]] : [])),
  );
  return {
    posF1WithEmotion: (200 * right) / Math.max(1, claimedOrTrue),
    emotions: scoreEmotions(
      labelled.map(([label]) => label),
      labelled.map(([, predicted]) => predicted),
    ),
  };
}
