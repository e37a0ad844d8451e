import { mkdtemp, readdir, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom, shuffled } from "@kec/core-graph";
import { floats, ints, mapArrays, tf } from "@kec/runtime";
import { afterEach, expect, test, vi } from "vitest";
import { initLinear, linear, openRunFolder, randomInitialiser, TRAINING_SETTINGS, train } from "../index.js";

const scratch = () => mkdtemp(join(tmpdir(), "kec-train-"));
const POINTS = [-2, -1, 0, 1, 2, 3];
const batchOf = (xs) => ({
  x: floats(xs, [xs.length, 1], ["rows"]),
  y: floats(
    xs.map((x) => 3 * x - 1),
    [xs.length, 1],
    ["rows"],
  ),
});

function fitLine(settings, { rate = 0, ...more } = {}) {
  const job = {
    weights: initLinear(randomInitialiser(createRandom(0)), 1, 1),
    settings: TRAINING_SETTINGS.parse({ learningRate: 0.1, ...settings }),
    loss: (weights, { x, y }, dropout) => tf.mean(tf.square(tf.sub(linear(weights, dropout(x, rate)), y))),
    batches: (random) => shuffled(POINTS, random).map((x) => () => batchOf([x])),
    validate: async ({ weight }) => ({ score: -Math.abs(weight.data[0] - 3) }),
    onBest: (weights) => {
      job.best = mapArrays(weights, ({ data }) => data[0]);
    },
    ...more,
  };
  return job;
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test("it fits a line", async () => {
  const job = fitLine({ epochs: 60, schedule: "linear", warmup: 0.1 });
  await train(job);
  expect(job.weights.weight.data[0]).toBeCloseTo(3, 2);
  expect(job.weights.bias.data[0]).toBeCloseTo(-1, 2);
});

test("accumulated batches count as one large batch", async () => {
  const whole = fitLine({ epochs: 3, clipNorm: 5 }, { batches: () => [() => batchOf(POINTS)] });
  const parts = fitLine({ epochs: 3, clipNorm: 5, accumulate: POINTS.length });
  await train(whole);
  await train(parts);
  expect(parts.best.weight).toBeCloseTo(whole.best.weight, 5);
  expect(parts.best.bias).toBeCloseTo(whole.best.bias, 5);
});

test("a run that is stopped mid-epoch resumes there, and ends with the same weights", async () => {
  const settings = { epochs: 4, accumulate: 2, averaging: 0.9, weightDecay: 0.1, schedule: "linear" };
  const unbroken = fitLine(settings, { rate: 0.3 });
  const history = await train(unbroken);

  // A clock that jumps makes every update due for saving.
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const path = await scratch();
  let updates = 0;
  const onProgress = () => {
    now += 2000;
    if (++updates === 5) throw new Error("killed");
  };
  await expect(
    train(fitLine(settings, { rate: 0.3, onProgress, folder: await openRunFolder(path, settings) })),
  ).rejects.toThrow("killed");
  await writeFile(join(path, ".training-state.safetensors.1.tmp"), "torn");
  const resumed = fitLine(settings, { rate: 0.3, onProgress, folder: await openRunFolder(path, settings) });
  const resumedHistory = await train(resumed);

  expect(updates).toBe(12);
  expect(resumed.weights).toEqual(unbroken.weights);
  expect(resumed.best).toEqual(unbroken.best);
  expect(resumedHistory.map(({ loss }) => loss)).toEqual(history.map(({ loss }) => loss));
  expect(await readdir(path)).toEqual(["training.json"]);
  expect((await openRunFolder(path, settings)).finished).toEqual(resumedHistory);
});

test("patience ends a run that has stopped improving", async () => {
  expect(await train(fitLine({ epochs: 9, patience: 2 }, { validate: async () => ({ score: 0 }) }))).toHaveLength(3);
});

test("a loss that is not finite stops the run", async () => {
  await expect(train(fitLine({}, { batches: () => [() => batchOf([Number.NaN])] }))).rejects.toThrow(
    "Epoch 1, batch 1: the loss is NaN",
  );
});

test("int8 is refused before anything is computed or stored", async () => {
  vi.stubEnv("KEC_PRECISION", "int8");
  const path = await scratch();
  await expect(openRunFolder(path, {})).rejects.toThrow("only for prediction");
  await expect(train(fitLine({}))).rejects.toThrow("only for prediction");
  expect(await readdir(path)).toEqual([]);
});

test("another run's folder, and a folder of other files, are refused", async () => {
  const [run, other] = [await scratch(), await scratch()];
  await openRunFolder(run, { seed: 1 });
  await expect(openRunFolder(run, { seed: 2 })).rejects.toThrow("other settings or data");
  await writeFile(join(other, "notes.txt"), "");
  await expect(openRunFolder(other, {})).rejects.toThrow("already holds other data");
  expect(await readdir(other)).toEqual(["notes.txt"]);
});

test("a table that is read by one gather trains as if its gradient were dense", async () => {
  const batches = [[0, 2, 2], [3], [1, 0], [2], [0], [3, 3]].map((ids, at) => ({
    ids: ints(ids, [ids.length], ["rows"]),
    // Every third batch reads the whole table too, so dense and sparse gradients meet in either order.
    whole: at % 3 === 0,
  }));
  async function fit(read) {
    const job = fitLine(
      { epochs: 3, accumulate: 2, clipNorm: 2 },
      {
        weights: { weight: floats([1, -2, 3, 4, -5, 6, 7, 8, 9, 10], [5, 2]) },
        loss: ({ weight }, { ids, whole }) => tf.add(tf.sum(tf.square(read(weight, ids))), whole ? tf.sum(weight) : 0),
        batches: () => batches.map((batch) => () => batch),
      },
    );
    await train(job);
    return [...job.weights.weight.data];
  }
  const dense = await fit((table, ids) => tf.matMul(tf.cast(tf.oneHot(ids, 5), "float32"), table));
  expect(await fit((table, ids) => tf.gather(table, ids))).toEqual(dense.map((value) => expect.closeTo(value, 5)));
});
