import { createRandom } from "@kec/core-graph";
import { compile, floats, tf } from "@kec/runtime";
import { expect, test } from "vitest";
import pytorch from "../../fixtures/pytorch.json" with { type: "json" };
import { createHostOptimiser } from "../training/host-optimiser.js";
import { createOptimiserState } from "../training/optimiser.js";
import { createDropout, dropoutNoise } from "./dropout.js";
import { runCell } from "./recurrent.js";

const array = ({ values, shape }) => floats(values, shape);
const near = (values) => values.map((value) => expect.closeTo(value, 5));

test.each(["gru", "lstm"])("%s matches PyTorch on sequences laid end to end, in both directions", async (kind) => {
  const { weights, inputs, lengths, last } = pytorch[kind];
  const width = inputs.shape[2];
  const steps = lengths.flatMap((length, sequence) =>
    Array.from({ length }, (_, step) => inputs.values.slice((2 * step + sequence) * width).slice(0, width)),
  );
  const [firsts, lasts] = [
    [0, lengths[0]],
    [lengths[0] - 1, steps.length - 1],
  ];
  for (const [direction, suffix] of ["l0", "l0_reverse"].entries()) {
    const [input, state] = ["ih", "hh"].map((part) => ({
      weight: array(weights[`weight_${part}_${suffix}`]),
      bias: array(weights[`bias_${part}_${suffix}`]),
    }));
    const [begins, ends] = direction === 0 ? [firsts, lasts] : [lasts, firsts];
    const continues = floats(
      steps.map((_, step) => Number(!begins.includes(step))),
      [steps.length, 1],
    );
    const program = compile(
      ({ lane, continues }, cell) =>
        tf.gather(runCell(kind, cell, lane, { continues, reverse: direction === 1 }).states, ends),
      { input, state },
    );
    const states = await program.run({ lane: floats(steps.flat(), [steps.length, 1, width]), continues });
    expect([...states.data]).toEqual(near(last[direction]));
  }
});

test("AdamW matches PyTorch", async () => {
  const { before, gradients, after } = pytorch.adamw;
  const weights = floats(before);
  const optimiser = createHostOptimiser(createOptimiserState([weights], { averaging: 0 }), 0);
  for (const [at, gradient] of gradients.entries()) {
    await optimiser.add([{ values: floats(gradient) }]);
    await optimiser.apply({ batches: 1, decay: 0, steps: [{ step: at + 1, learningRate: 0.1, weightDecay: 0.2 }] });
  }
  await optimiser.dispose();
  expect([...weights.data]).toEqual(near(after));
});

test("dropout keeps the mean, and its masks are independent between calls", async () => {
  const program = compile(({ x, noise }) => {
    const dropout = createDropout(noise);
    return [dropout(x, 0.25), dropout(x, 0.25)];
  });
  const size = 100_000;
  const [first, second] = await program.run({
    x: floats(Array(size).fill(1), [1000, 100], ["rows"]),
    noise: dropoutNoise(createRandom(0)),
  });
  expect(first.data.reduce((sum, value) => sum + value) / size).toBeCloseTo(1, 1);
  expect(first.data.filter((value, at) => value === 0 && second.data[at] === 0).length / size).toBeCloseTo(
    0.25 ** 2,
    2,
  );
});
