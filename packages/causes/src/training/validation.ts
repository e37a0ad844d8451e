import type { Emotion } from "@kec/core-graph";
import { calibrateEmotions, decideEmotion } from "@kec/emotions";
import { type EmotionScores, labelledPairs, scoreEmotions, scorePairs } from "@kec/reccon-data";
import type { Commonsense } from "../graph/commonsense.js";
import { causeProbability, type Model } from "../model/model.js";
import { createEmotionReader } from "../prediction/emotion-reader.js";
import { createPredictor } from "../prediction/predictor.js";
import type { Vectors } from "../prediction/vectors.js";
import { goldEmotions } from "./batches.js";
import { calibrateCauses, logLoss, RAW_PROBABILITIES } from "./calibration.js";
import { type Example, emotionsOf } from "./examples.js";

export async function validateCauses(
  model: Model,
  dev: readonly Example[],
  vectors: Vectors,
  commonsense: Commonsense,
  calibrate: boolean,
): Promise<Pick<Model, "causeCalibration"> & { posF1: number; macroF1: number; pairLoss: number }> {
  const conversations = dev.filter(({ graph }) => graph).map(({ conversation }) => conversation);
  const predictor = createPredictor(model, vectors, commonsense);
  const inputs = conversations.map((one) => ({
    past: [],
    turns: emotionsOf(one).map((emotion, at) => ({ ...one.turns[at], emotion })),
  }));
  const results = await predictor.predict(inputs).finally(predictor.dispose);
  const logitOf = (index: number, target: number, source: number): number =>
    results[index].turns[target].logits[target - source] ?? Number.NEGATIVE_INFINITY;
  const pairs = conversations
    .flatMap((one, index) =>
      labelledPairs(one, "all-pairs").map(({ target, source, label }) => ({
        logit: logitOf(index, target, source),
        label,
      })),
    )
    .filter(({ logit }) => Number.isFinite(logit));
  const causeCalibration = calibrate ? calibrateCauses(pairs) : RAW_PROBABILITIES;
  const { posF1, macroF1 } = scorePairs(
    conversations,
    "all-pairs",
    (...pair) => causeProbability(causeCalibration, logitOf(...pair)) >= causeCalibration.threshold,
  );
  return { causeCalibration, posF1, macroF1, pairLoss: logLoss(pairs, causeCalibration) };
}

/** In percent. `predicted` has an emotion for each labelled dev turn, in order. */
export type EmotionObjective = (predicted: Emotion[], gold: Emotion[]) => number;

/** Halfway between micro F1, which the commonest emotion rules, and the mean F1 of the emotions that occur. */
export function balancedF1(predicted: Emotion[], gold: Emotion[]): number {
  const { microF1, classes }: EmotionScores = scoreEmotions(gold, predicted);
  const present = Object.entries(classes).filter(([emotion, { support }]) => emotion !== "neutral" && support > 0);
  const sum = present.reduce(
    (total, [, { precision, recall }]) => total + (200 * precision * recall) / (precision + recall || 1),
    0,
  );
  return (microF1 + sum / Math.max(1, present.length)) / 2;
}

export async function validateEmotions(
  model: Model,
  dev: readonly Example[],
  vectors: Vectors,
  objective: EmotionObjective,
): Promise<Pick<Model, "emotionCalibration"> & { emotionF1: number }> {
  const reader = createEmotionReader(model, vectors);
  const logits = await reader
    .logits(dev.flatMap(({ turns, labelled }) => labelled.map((index) => ({ turns, index }))))
    .finally(reader.dispose);
  const gold = goldEmotions(dev);
  const emotionCalibration = calibrateEmotions(logits, gold, (predicted) => objective(predicted, gold));
  return {
    emotionCalibration,
    emotionF1: objective(
      logits.map((row) => decideEmotion(row, emotionCalibration).emotion),
      gold,
    ),
  };
}
