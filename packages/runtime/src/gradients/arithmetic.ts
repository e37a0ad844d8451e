import { type ReductionAttributes, reducedAxes } from "../kernels/reduction.js";
import { type Tensor, tf } from "../tf.js";
import { indicator, ofX, type Rule, rule, unbroadcast } from "./rule.js";

type Derivative = (dy: Tensor, a: Tensor, b: Tensor, y: Tensor) => Tensor;

function binary(byA: Derivative, byB: Derivative): Rule {
  return rule(["a", "b"], (dy, [a, b, y]) => ({
    a: () => unbroadcast(byA(dy, a, b, y), a.shape),
    b: () => unbroadcast(byB(dy, a, b, y), b.shape),
  }));
}

/** `spread` gets the upstream gradient and the output with the reduced axes kept, at length 1. */
function reduction(spread: (dy: Tensor, x: Tensor, y: Tensor, axes: number[]) => Tensor): Rule {
  return ofX<ReductionAttributes>((dy, x, y, attributes) => {
    const axes = reducedAxes(attributes, x.rank);
    const kept = x.shape.map((length, axis) => (axes.includes(axis) ? 1 : length));
    return spread(tf.reshape(dy, kept), x, tf.reshape(y, kept), axes);
  });
}

export const ARITHMETIC_RULES: Record<string, Rule> = {
  Abs: ofX((dy, x) => tf.mul(dy, tf.step(x, -1))),
  Cast: ofX((dy) => tf.clone(dy)),
  ClipByValue: ofX((dy, x, y) => tf.mul(dy, indicator(tf.equal(x, y)))),
  Erf: ofX((dy, x) => tf.mul(dy, tf.mul(2 / Math.sqrt(Math.PI), tf.exp(tf.neg(tf.square(x)))))),
  Exp: ofX((dy, _, y) => tf.mul(dy, y)),
  Identity: rule([], (dy) => ({ x: () => tf.clone(dy) })),
  Log: ofX((dy, x) => tf.div(dy, x)),
  Neg: ofX((dy) => tf.neg(dy)),
  OnesLike: ofX((dy) => tf.zerosLike(dy)),
  Relu: ofX((dy, _, y) => tf.mul(dy, tf.step(y))),
  Rsqrt: ofX((dy, x, y) => tf.mul(dy, tf.div(y, tf.mul(x, -2)))),
  Sigmoid: ofX((dy, _, y) => tf.mul(dy, tf.mul(y, tf.sub(1, y)))),
  Softplus: ofX((dy, x) => tf.mul(dy, tf.sigmoid(x))),
  Sqrt: ofX((dy, _, y) => tf.div(dy, tf.mul(y, 2))),
  Square: ofX((dy, x) => tf.mul(dy, tf.mul(x, 2))),
  Step: ofX((dy) => tf.zerosLike(dy)),
  Tanh: ofX((dy, _, y) => tf.mul(dy, tf.sub(1, tf.square(y)))),
  ZerosLike: ofX((dy) => tf.zerosLike(dy)),

  Add: binary(
    (dy) => dy,
    (dy) => dy,
  ),
  Sub: binary(
    (dy) => dy,
    (dy) => tf.neg(dy),
  ),
  Multiply: binary(
    (dy, _, b) => tf.mul(dy, b),
    (dy, a) => tf.mul(dy, a),
  ),
  RealDiv: binary(
    (dy, _, b) => tf.div(dy, b),
    (dy, _, b, y) => tf.neg(tf.div(tf.mul(dy, y), b)),
  ),
  Maximum: binary(
    (dy, a, b) => tf.mul(dy, indicator(tf.greaterEqual(a, b))),
    (dy, a, b) => tf.mul(dy, indicator(tf.less(a, b))),
  ),
  Minimum: binary(
    (dy, a, b) => tf.mul(dy, indicator(tf.lessEqual(a, b))),
    (dy, a, b) => tf.mul(dy, indicator(tf.greater(a, b))),
  ),
  AddN: rule("all", (dy, terms) => Object.fromEntries(terms.map((_, at) => [at, () => tf.clone(dy)]))),
  Select: rule(["condition"], (dy, [condition]) => ({
    condition: () => tf.zerosLike(dy),
    t: () => tf.mul(dy, indicator(condition)),
    e: () => tf.mul(dy, indicator(tf.logicalNot(condition))),
  })),

  Sum: reduction((dy, x) => tf.broadcastTo(dy, x.shape)),
  Mean: reduction((dy, x) => tf.broadcastTo(tf.div(dy, x.size / dy.size), x.shape)),
  // Ties share the gradient, so that pooling over repeats of one token counts it once.
  Max: reduction((dy, x, y, axes) => {
    const winners = indicator(tf.equal(x, y));
    return tf.mul(winners, tf.div(dy, tf.sum(winners, axes, true)));
  }),
  Softmax: rule([], (dy, [y]) => ({ logits: () => tf.mul(y, tf.sub(dy, tf.sum(tf.mul(dy, y), -1, true))) })),
  BatchMatMul: rule<{ transposeA: boolean; transposeB: boolean }>(
    ["a", "b"],
    (dy, [a, b], { transposeA, transposeB }) => ({
      a: () =>
        unbroadcast(transposeA ? tf.matMul(b, dy, transposeB, true) : tf.matMul(dy, b, false, !transposeB), a.shape),
      b: () =>
        unbroadcast(transposeB ? tf.matMul(dy, a, true, transposeA) : tf.matMul(a, dy, !transposeA, false), b.shape),
    }),
  ),
};

// A comparison is flat wherever it has a gradient at all, so a mask may depend on the weights.
for (const name of ["Equal", "NotEqual", "Greater", "GreaterEqual", "Less", "LessEqual"]) {
  ARITHMETIC_RULES[name] = rule(["a", "b"], (_, [a, b]) => ({
    a: () => tf.fill(a.shape, 0),
    b: () => tf.fill(b.shape, 0),
  }));
}
