import { createRandom, EMOTIONS } from "@kec/core-graph";
import { NO_DROPOUT, randomInitialiser, TRAINING_SETTINGS, train } from "@kec/nn";
import { compile, crossEntropy, ints, tf } from "@kec/runtime";
import { expect, test } from "vitest";
import {
  batchContexts,
  calibrateEmotions,
  contextOf,
  decideEmotion,
  emotionLogits,
  initRecogniser,
  UNCALIBRATED,
} from "./index.js";

test("context is the speaker's own latest turn and the latest by another, within four turns", () => {
  const turns = [..."ABBCBBA"].map((speaker, row) => ({ speaker, row }));
  const at = (index) => contextOf(turns, index, ({ row }) => row);
  expect([at(0), at(2), at(5), at(6)]).toEqual([
    { turn: 0 },
    { turn: 2, own: 1, other: 0 },
    { turn: 5, own: 4, other: 3 },
    { turn: 6, other: 5 },
  ]);
});

test("it learns to read the same words differently after different turns", async () => {
  const init = randomInitialiser(createRandom(0));
  const [weights, texts] = [initRecogniser(init, 8), init.normal([3, 8], 1)];
  const contexts = batchContexts([{ turn: 0 }, { turn: 0, other: 1 }, { turn: 0, other: 2 }, { turn: 0, own: 1 }]);
  await train({
    weights,
    settings: TRAINING_SETTINGS.parse({ epochs: 40, learningRate: 0.01 }),
    loss: (own, batch) =>
      tf.mean(crossEntropy(emotionLogits(own, batch.texts, batch.contexts, NO_DROPOUT), batch.labels)),
    batches: () => [() => ({ texts, contexts, labels: ints([0, 1, 3, 2], [4], contexts.turns.axes) })],
    validate: async () => ({ score: 0 }),
    onBest: () => {},
  });
  const { data } = await compile((batch, fixed) => emotionLogits(fixed.weights, fixed.texts, batch, NO_DROPOUT), {
    weights,
    texts,
  }).run(contexts);
  const found = [0, 1, 2, 3].map((row) => decideEmotion(data.subarray(row * EMOTIONS.length), UNCALIBRATED).emotion);
  expect(found).toEqual(["neutral", "happiness", "anger", "sadness"]);
});

test("calibration cools overconfident logits, and lets a rare emotion win close calls", () => {
  const logitsFor = (neutral, anger) => EMOTIONS.map((emotion) => ({ neutral, anger })[emotion] ?? -50);
  const [sure, close] = [logitsFor(5, 0), logitsFor(0.5, 0)];
  const gold = [...Array(9).fill("neutral"), "anger", "anger"];
  const logits = [...Array(10).fill(sure), close];
  const calibration = calibrateEmotions(
    logits,
    gold,
    (predicted) => predicted.filter((emotion, at) => emotion === gold[at]).length,
  );
  expect(decideEmotion(sure, calibration)).toEqual({ emotion: "neutral", probability: expect.closeTo(0.88, 1) });
  expect(decideEmotion(close, calibration).emotion).toBe("anger");
});
