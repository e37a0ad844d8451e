import { describe, expect, test } from "vitest";
import { record } from "./backend.js";
import { RULES } from "./gradients/index.js";
import {
  compile,
  crossEntropy,
  cycle,
  floats,
  gelu,
  ints,
  logSoftmax,
  mapArrays,
  normalise,
  outputLayerLoss,
  pickColumns,
  segmentMax,
  tf,
  valueAndGradients,
} from "./index.js";
import { KERNELS } from "./kernels/index.js";
import { expectSameAsTfjs, randomFloats, withGradientsOf } from "./reference.test-support.js";

function makeInputs(random) {
  const [rows, columns] = [1 + Math.floor(random() * 5), 2 + Math.floor(random() * 5)];
  const cube = () => randomFloats(random, [rows, columns, 4], ["rows", "columns"]);
  const indices = (limit, least = 0) =>
    ints(
      Array.from({ length: rows }, () => least + Math.floor(random() * limit)),
      [rows],
      ["rows"],
    );
  return {
    floats: {
      x: cube(),
      y: cube(),
      row: randomFloats(random, [4]),
      shift: randomFloats(random, [4]),
      column: randomFloats(random, [rows, 1, 1], ["rows"]),
      m: randomFloats(random, [rows, 4], ["rows"]),
      w: randomFloats(random, [4, 4]),
    },
    ids: indices(4),
    segments: indices(4, -1),
  };
}

const positive = (x) => tf.add(tf.square(x), 0.5);
const float = (x) => tf.cast(x, "float32");
const each = (names, make) => Object.fromEntries(names.map((name) => [name, make(tf[name])]));
const bothWays = [false, true].flatMap((a) => [false, true].map((b) => [a, b]));

// A pair is [ours, a plainer form for tfjs], where tfjs lacks the operation or its gradient.
const weightedLabels = (ids) => [
  tf.stack([ids, ids, tf.zerosLike(ids)], 1),
  tf.stack([float(ids), tf.square(float(ids)), float(tf.greater(ids, 1))], 1),
];

const DIFFERENTIABLE = {
  ...each(
    [
      "abs",
      "erf",
      "exp",
      "neg",
      "relu",
      "sigmoid",
      "softplus",
      "square",
      "tanh",
      "step",
      "clone",
      "softmax",
      "zerosLike",
      "onesLike",
      "logSoftmax",
    ],
    (op) =>
      ({ x }) =>
        op(x),
  ),
  ...each(
    ["log", "sqrt", "rsqrt"],
    (op) =>
      ({ x }) =>
        op(positive(x)),
  ),
  ...each(["add", "sub", "mul"], (op) => ({ x, y, row, column }) => [
    op(x, y),
    op(x, row),
    op(column, x),
    op(column, row),
  ]),
  ...each(
    ["maximum", "minimum"],
    (op) =>
      ({ x, y }) =>
        op(x, y),
  ),
  ...each(["sum", "mean"], (op) => ({ x }) => [op(x), op(x, 1), op(x, [0, 2]), op(x, -1, true)]),
  ...Object.fromEntries(
    ["equal", "notEqual", "greater", "greaterEqual", "less", "lessEqual"].map((name) => [
      name,
      [
        ({ x, y }) => tf.mul(x, float(tf[name](tf.relu(x), tf.relu(y)))),
        ({ x, y }) => tf.mul(x, float(tf[name](...[x, y].map((v) => tf.relu(tf.tensor(v.dataSync(), v.shape)))))),
      ],
    ]),
  ),
  max: ({ x }) => [tf.max(x), tf.max(x, 1), tf.max(x, -1)],
  div: ({ x, row, column }) => [
    tf.div(x, positive(row)),
    tf.div(column, positive(x)),
    tf.div(x, x.shape[0] * x.shape[1]),
  ],
  leakyStep: ({ x }) => tf.step(x, 0.25),
  clip: ({ x }) => tf.clipByValue(x, -0.5, 1),
  cast: ({ x }) => float(x),
  addN: ({ x, y }) => tf.addN([x, y, x]),
  where: ({ m, row }, { ids }) => tf.where(tf.expandDims(tf.greater(ids, tf.scalar(1, "int32")), 1), m, row),
  matMul: ({ m, w }) => [
    ...bothWays.map(([a, b]) => tf.matMul(a ? tf.transpose(m) : m, w, a, b)),
    tf.matMul(m, m, true),
  ],
  batchMatMul: ({ x, y }) => bothWays.map(([a, b]) => tf.matMul(x, a === b ? tf.transpose(y, [0, 2, 1]) : y, a, b)),
  broadcastMatMul: [
    ({ x, w }) => tf.matMul(x, w),
    ({ x, w }) => tf.reshape(tf.matMul(tf.reshape(x, [-1, 4]), w), x.shape),
  ],
  reshape: ({ x }) => [
    tf.reshape(x, [-1]),
    tf.reshape(x, [x.shape[1], 2, 2 * x.shape[0]]),
    tf.expandDims(x, -1),
    tf.expandDims(x, 1),
  ],
  transpose: ({ x }) => tf.transpose(x, [1, 2, 0]),
  concat: ({ x, y }) => [tf.concat([x, y], 1), tf.concat([x, y, x], -1), tf.concat([x, tf.slice(y, 0, 1)])],
  concatOfTwoAxes: ({ x, m }) => tf.reshape(tf.concat([tf.sum(x, 0), m]), [2, -1, 2]),
  split: ({ x }) => [tf.split(x, 2, -1)[1], ...tf.split(x, [1, x.shape[1] - 1], 1)],
  stack: ({ x, y }) => [tf.stack([x, y]), tf.stack([x, y], 2)],
  unstack: ({ x }) => tf.unstack(x, 2).slice(1),
  slice: ({ x }) => [tf.slice(x, [0, 1, 1], [-1, -1, 2]), tf.slice(x, [x.shape[0] - 1])],
  pad: ({ m }) =>
    tf.pad(
      m,
      [
        [1, 0],
        [2, 3],
      ],
      0.5,
    ),
  tile: ({ m }) => tf.tile(m, [2, 3]),
  broadcastTo: ({ x, column }) => tf.broadcastTo(column, x.shape),
  reverse: ({ x }) => [tf.reverse(x, 1), tf.reverse(x)],
  gather: ({ w, x }, { ids }) => [tf.gather(w, ids), tf.gather(x, ids, 2)],
  segmentSum: ({ m }, { segments }) => tf.unsortedSegmentSum(m, segments, 3),
  gelu: [({ x }) => gelu(x), ({ x }) => tf.mul(tf.mul(x, 0.5), tf.add(1, tf.erf(tf.div(x, Math.SQRT2))))],
  normalise: [
    ({ x, row, shift }) => normalise(x, row, shift, 1e-2),
    ({ x, row, shift }) => {
      const { mean, variance } = tf.moments(x, 2, true);
      return tf.add(tf.mul(tf.div(tf.sub(x, mean), tf.sqrt(tf.add(variance, 1e-2))), row), shift);
    },
  ],
  fusedLogSoftmax: [({ x }) => logSoftmax(x), ({ x }) => tf.logSoftmax(x)],
  pickColumns: [
    ({ m }, { ids }) => pickColumns(m, tf.stack([ids, ids], 1)),
    ({ m }, { ids }) => tf.tile(tf.sum(tf.mul(m, float(tf.oneHot(ids, 4))), 1, true), [1, 2]),
  ],
  // Each segment holds a row of m and its square.
  segmentMax: [
    ({ m }) => {
      const rows = tf.range(0, m.shape[0], 1, "int32");
      return segmentMax(tf.concat([m, tf.square(m)]), tf.concat([rows, rows]), m.shape[0]);
    },
    ({ m }) => tf.maximum(m, tf.square(m)),
  ],
  crossEntropy: [
    ({ m }, { ids }) => crossEntropy(m, ids),
    ({ m }, { ids }) => tf.neg(tf.sum(tf.mul(tf.logSoftmax(m), float(tf.oneHot(ids, 4))), 1)),
  ],
  // Each row's label comes twice, beside a class 0 whose weight is 0 in some rows.
  outputLayerLoss: [
    ({ m, w }, { ids }) => outputLayerLoss(m, w, ...weightedLabels(ids)),
    ({ m, w }, { ids }) => {
      const [labels, weights] = weightedLabels(ids);
      const wanted = tf.sum(tf.mul(float(tf.oneHot(labels, 4)), tf.expandDims(weights, 2)), 1);
      return tf.neg(tf.sum(tf.mul(tf.logSoftmax(tf.matMul(m, w, false, true)), wanted), 1, true));
    },
  ],
};

const FORWARD_ONLY = {
  logic: ({ x, y }) => ["logicalAnd", "logicalOr"].map((name) => tf[name](tf.less(x, 0), tf.logicalNot(tf.less(y, 0)))),
  argMax: ({ x }) => [tf.argMax(x, 1), tf.argMax(x, -1)],
  topk: ({ x }) => tf.topk(x, 3),
  castToInt: ({ x }) => tf.cast(x, "int32"),
  fill: ({ x }) => [tf.fill(x.shape, 3), tf.zeros(x.shape), tf.fill([2], x.shape[1], "int32"), tf.tensor([1, 2, 3])],
  range: ({ x }) => [tf.range(0, x.shape[0], 1, "int32"), tf.range(1, 8, 2)],
  oneHot: (_, { segments }) => [tf.oneHot(segments, 3), tf.oneHot(segments, 3, 2, -1, "float32")],
  integers: (_, { ids }) => [tf.sum(ids), tf.max(ids), tf.mean(ids), tf.mul(ids, ids)],
  cycle: ({ x, row }) => cycle(tf.slice(row, 1), x.shape),
};

const asBody = (form) => (inputs) => form(inputs.floats, inputs);

describe("compiled, on random shapes, equals tfjs's CPU backend", () => {
  test.each(Object.entries(DIFFERENTIABLE))("%s and its gradient", async (_, forms) => {
    const [ours, plain = ours] = [forms].flat().map((form) => withGradientsOf(asBody(form)));
    await expectSameAsTfjs(ours, makeInputs, plain);
  });

  test.each(Object.entries(FORWARD_ONLY))("%s", (_, form) => expectSameAsTfjs(asBody(form), makeInputs));

  test.each(["gelu", "normalise", "fusedLogSoftmax", "pickColumns", "segmentMax", "crossEntropy", "outputLayerLoss"])(
    "%s run eagerly",
    (name) => expectSameAsTfjs(withGradientsOf(asBody(DIFFERENTIABLE[name][0])), makeInputs),
  );
});

test("the cases above reach every kernel and every gradient", () => {
  const kernelsOf = (bodies) =>
    new Set(
      bodies.flatMap((body) =>
        record((recorder) => {
          body(
            mapArrays(
              makeInputs(() => 0.5),
              ({ data, shape }) =>
                recorder.tensor(recorder.newValue({ shape, dtype: data instanceof Int32Array ? "int32" : "float32" })),
            ),
          );
        }).operations.map(({ kernel }) => kernel),
      ),
    );
  const forms = Object.values(DIFFERENTIABLE).map((forms) => asBody([forms].flat()[0]));
  const reached = kernelsOf([...forms.map(withGradientsOf), ...Object.values(FORWARD_ONLY).map(asBody)]);
  expect(Object.keys(KERNELS).filter((name) => !reached.has(name))).toEqual([]);
  // `clone` is Identity, which leaves no operation in a trace.
  const differentiated = kernelsOf(forms).add("Identity");
  expect(Object.keys(RULES).filter((name) => !differentiated.has(name))).toEqual([]);
});

test("GELU's slope at and beside zero is a half", async () => {
  const program = compile((x) => valueAndGradients((input) => tf.sum(gelu(input)), x).gradients);
  const slopes = await program.run(floats([0, -0, 1e-38, -1e-12, 1e-12]));
  await program.dispose();
  expect([...slopes.data]).toEqual(Array(5).fill(expect.closeTo(0.5, 5)));
});
