import { createRequire } from "node:module";
import { createRandom } from "@kec/core-graph";
import { floats, tf } from "@kec/runtime";
import { expect, test, vi } from "vitest";
import { initCell, randomInitialiser, runCell, TRAINING_SETTINGS, train } from "../index.js";

const WIDTH = 300;

test.skipIf(process.env.KEC_DEVICE !== "webgpu")(
  "between the first update and validation, nothing as large as a weight crosses to or from the GPU",
  async () => {
    const runtime = createRequire(new URL("../../../runtime/", import.meta.url));
    const runs = vi.spyOn(runtime("onnxruntime-common").InferenceSession.prototype, "run");
    const crossed = async () => {
      const records = [...runs.mock.calls.map(([feeds]) => feeds), ...runs.mock.results.map(({ value }) => value)];
      runs.mockClear();
      const tensors = (await Promise.all(records)).flatMap(Object.values);
      return Math.max(...tensors.filter(({ location }) => location === "cpu").map(({ size }) => size));
    };
    const largest = [];
    const batch = () => floats([1, 2, 3], [3, 1, 1], ["steps"]);
    await train({
      weights: initCell(randomInitialiser(createRandom(0)), "gru", 1, WIDTH),
      settings: TRAINING_SETTINGS.parse({ epochs: 1, accumulate: 2, averaging: 0.9, clipNorm: 1 }),
      loss: (cell, inputs) => tf.sum(runCell("gru", cell, inputs).states),
      batches: () => Array(6).fill(batch),
      onProgress: () => largest.push(crossed()),
      validate: async () => ({ score: largest.push(crossed()) }),
      onBest() {},
    });
    // Uploaded once, and read back for validation. In between, the dropout noise is the most that moves.
    expect(await Promise.all(largest)).toEqual([3 * WIDTH ** 2, 65_521, 65_521, 3 * WIDTH ** 2]);
  },
);
