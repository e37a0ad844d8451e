import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createRandom, EMOTIONS } from "@kec/core-graph";
import { namedArrays } from "@kec/runtime";
import { loadEncoder } from "@kec/transformer";
import { expect, test } from "vitest";
import { evaluate, loadModel, readSettings, scorePredictions, trainModel } from "../index.js";
import { LABELLED, scratch, TINY_ENCODER, TINY_SETTINGS, trainTiny } from "../tiny.test-support.js";
import { drawBatches } from "./batches.js";
import { calibrateCauses } from "./calibration.js";
import { splitOffDev } from "./examples.js";

test("it overfits a handful of conversations, and the saved model scores as it did in training", async () => {
  const { out, history } = await trainTiny({
    tune: 1,
    encoderLearningRate: 0.01,
    training: { epochs: 80, learningRate: 0.01 },
  });
  const best = history.findLast((report) => report.best);
  expect(best).toMatchObject({ posF1: 100, emotionF1: 100 });
  const { scores } = await evaluate(LABELLED, { model: out, predictEmotions: true });
  expect(scores).toMatchObject({ posF1: 100, posF1WithEmotion: 100, emotions: { microF1: 100 } });
});

test.each([
  [0, []],
  [1, ["layers.1"]],
  ["all", ["embeddings", "layers.0", "layers.1"]],
])("tune %s changes exactly the encoder's %j", async (tune, parts) => {
  const before = namedArrays((await loadEncoder(TINY_ENCODER)).weights);
  const after = namedArrays((await loadModel((await trainTiny({ tune })).out)).encoder.weights);
  const changed = [...after].filter(([path, { data }]) =>
    data.some((value, at) => value !== before.get(path).data[at]),
  );
  expect([...new Set(changed.map(([path]) => /^embeddings|^layers\.\d/.exec(path)[0]))]).toEqual(parts);
});

test("adapters train in place of the encoder, are saved, and go on to a later run", async () => {
  const settings = { tune: 1, adapterRank: 2, passageTokens: 120, encoderLearningRate: 0.02 };
  const { out: from, history } = await trainTiny(settings);
  const { encoder, adapters } = await loadModel(from);
  expect(encoder.weights).toEqual((await loadEncoder(TINY_ENCODER)).weights);
  expect([...namedArrays(adapters).values()].map(({ data }) => data.some(Boolean))).toEqual(Array(12).fill(true));
  expect((await evaluate(LABELLED, { model: from })).scores.posF1).toBe(history.findLast(({ best }) => best).posF1);

  const again = async (more) => {
    const out = await scratch();
    await trainModel({ train: LABELLED, from, out, settings: { training: { epochs: 1 }, ...more } });
    return (await loadModel(out)).adapters;
  };
  expect(await again({ tune: 0 })).toEqual(adapters);
  expect(await again(settings)).not.toEqual(adapters);
  await expect(again({ tune: 1, adapterRank: 3 })).rejects.toThrow("adapterRank to 2");
});

test("encoderLayers keeps the lowest layers", async () => {
  const { encoder } = await loadModel((await trainTiny({ encoderLayers: 1 })).out);
  expect(encoder.weights.layers).toEqual((await loadEncoder(TINY_ENCODER)).weights.layers.slice(0, 1));
});

test("emotion embeddings start from the encoder's word vectors", async () => {
  const { network, encoder } = await loadModel((await trainTiny({ training: { epochs: 1, learningRate: 1e-12 } })).out);
  const { width } = encoder.config;
  const ids = encoder.tokenizer.wordIds("anger");
  const mean = ids.reduce((sum, id) => sum + encoder.weights.embeddings.words.data[id * width], 0) / ids.length;
  expect(network.emotion.embeddings.data[EMOTIONS.indexOf("anger") * width]).toBeCloseTo(mean, 6);
});

test("the seed decides the weights, whether features are computed or read from the cache", async () => {
  process.env.KEC_CACHE_DIR = await scratch();
  const weightsFor = async (seed) =>
    readFile(join((await trainTiny({ training: { seed } })).out, "weights.safetensors"));
  const first = await weightsFor(1);
  expect(await readdir(join(process.env.KEC_CACHE_DIR, "features"))).not.toEqual([]);
  expect(first.equals(await weightsFor(1))).toBe(true);
  expect(first.equals(await weightsFor(2))).toBe(false);
});

test("a run can start from a trained model", async () => {
  const { out: from } = await trainTiny();
  const out = await scratch();
  await trainModel({ train: LABELLED, out, from, settings: { tune: 0, training: { epochs: 1, learningRate: 1e-12 } } });
  const [base, next] = [await loadModel(from), await loadModel(out)];
  expect(next.architecture).toEqual(base.architecture);
  expect(next.network.combine.weight.data[0]).toBeCloseTo(base.network.combine.weight.data[0], 6);
});

test("a checkpoint cannot send texts to a server that the user has not named", async () => {
  const { out } = await trainTiny();
  const config = join(out, "config.json");
  await writeFile(config, (await readFile(config, "utf8")).replace('"bundled"', '"http://127.0.0.1:9"'));
  await expect(evaluate(LABELLED, { model: out })).rejects.toThrow("would receive your texts");
  await expect(trainModel({ train: LABELLED, from: out, out: await scratch() })).rejects.toThrow("would receive");
  expect((await evaluate(LABELLED, { model: out, knowledge: "bundled" })).scores.positives).toBe(9);
});

test("a model without words scores any texts alike", async () => {
  const { out } = await trainTiny({ words: false });
  const blanked = LABELLED.map((one) => ({
    ...one,
    turns: one.turns.map((turn) => ({ ...turn, text: "Something else." })),
  }));
  expect([...(await evaluate(blanked, { model: out })).pairs()]).toEqual([
    ...(await evaluate(LABELLED, { model: out })).pairs(),
  ]);
});

test("written predictions score the same when read back, and wrong ones are named", async () => {
  const { scores, pairs } = await evaluate(LABELLED, { model: (await trainTiny()).out });
  const path = join(await scratch(), "pairs.jsonl");
  const scoreRows = (rows) =>
    writeFile(path, rows.map((row) => JSON.stringify(row)).join("\r\n")).then(() => scorePredictions(LABELLED, path));
  expect([...pairs()]).toHaveLength(scores.positives + scores.negatives);
  expect(await scoreRows([...pairs()])).toEqual(scores);
  await expect(scoreRows([{ id: "refund", target: 1, source: 2, predicted: true }])).rejects.toThrow(
    "line 1: there is no pair",
  );
  await expect(scoreRows([{ id: "other", target: 1, source: 1, probability: 1 }])).rejects.toThrow('the id "other"');
});

test.each([
  ["an unknown setting", { settings: { ...TINY_SETTINGS, network: { depth: 2 } } }, /field network.*depth/],
  ["too many layers to tune", { settings: { ...TINY_SETTINGS, tune: 9 } }, /has 2 layers/],
  ["no labels", { train: [{ id: "a", turns: [{ speaker: "A", text: "Hi" }] }] }, /No turn .* labelled cause/],
  [
    "causes without an emotion",
    { train: [...LABELLED, { id: "a", turns: [{ speaker: "A", text: "Hi", causes: [1] }] }] },
    /"a", turn 1: .*no emotion/,
  ],
])("%s is refused before anything is written", async (_, options, message) => {
  const out = join(await scratch(), "model");
  await expect(trainModel({ train: LABELLED, out, settings: TINY_SETTINGS, ...options })).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});

test("a config file's mistakes are named with the file", async () => {
  const path = join(await scratch(), "config.json");
  await writeFile(path, '{"training": {"epochs": "ten"}}');
  await expect(readSettings(path)).rejects.toThrow("config.json, field training.epochs");
});

test("the held-out tenth has causes, and is in no way trained on", () => {
  const { train, dev } = splitOffDev(
    [{ id: "plain", turns: [{ speaker: "A", text: "Hi", emotion: "neutral" }] }, ...LABELLED],
    1,
  );
  expect([train.length, dev.length]).toEqual([LABELLED.length, 1]);
  expect(LABELLED).toContain(dev[0]);
  expect(train).not.toContain(dev[0]);
});

test("a batch is cut where it would pass the token limit, and no example is lost", () => {
  const examples = [4, 4, 4, 20].map((length) => ({ turns: [{ tokens: Array(length).fill(0) }] }));
  const sizes = (mostTokens) =>
    drawBatches(examples, 4, mostTokens, createRandom(0))
      .map(({ length }) => length)
      .sort();
  expect([sizes(Infinity), sizes(10)]).toEqual([[4], [1, 1, 2]]);
});

test("calibration recovers the true curve from overconfident logits", () => {
  const random = createRandom(0);
  const pairs = Array.from({ length: 20_000 }, () => 12 * random() - 6).map((logit) => ({
    logit,
    label: random() < 1 / (1 + Math.exp(1 - logit / 2)),
  }));
  expect(calibrateCauses(pairs)).toEqual({
    slope: expect.closeTo(0.5, 1),
    intercept: expect.closeTo(-1, 1),
    threshold: expect.closeTo(0.36, 1),
  });
});
