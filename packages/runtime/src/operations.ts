// Operations that tfjs lacks, or builds from many kernels. Each is one kernel where the backend has it, else plain tfjs.
import type { NamedAttrMap, NamedTensorMap, Rank } from "@tensorflow/tfjs-core";
import { unbroadcast } from "./gradients/rule.js";
import { type Tensor, tf } from "./tf.js";

function fused(kernel: string, inputs: NamedTensorMap, plain: () => Tensor, attributes?: NamedAttrMap): Tensor {
  return tf.getKernel(kernel, tf.getBackend()) ? tf.engine().runKernel<Tensor>(kernel, inputs, attributes) : plain();
}

/** Gives `forward` a gradient of its own. `backward` gets the inputs, then the output. */
function differentiable(
  inputs: Tensor[],
  forward: () => Tensor,
  backward: (dy: Tensor, saved: Tensor[]) => Tensor[],
): Tensor {
  return tf.customGrad((...args) => {
    const value = forward();
    (args.at(-1) as (tensors: Tensor[]) => void)([...inputs, value]);
    return { value, gradFunc: backward };
  })(...inputs);
}

/** Keeps a division or a logarithm off zero, and is lost in rounding anywhere else. */
const NUDGE = 1e-30;

function normalCdf(x: Tensor): Tensor {
  return tf.add(tf.mul(tf.erf(tf.mul(x, Math.SQRT1_2)), 0.5), 0.5);
}

/** The exact GELU, x Φ(x). */
export function gelu(input: Tensor): Tensor {
  return differentiable(
    [input],
    () => fused("Gelu", { x: input }, () => tf.mul(input, normalCdf(input))),
    (dy, [x, y]) => {
      // Φ(x) is y / x, which spares a second erf. The nudge makes it ½ at zero.
      const cdf = tf.div(tf.add(y, NUDGE / 2), tf.add(x, NUDGE));
      const density = tf.exp(tf.sub(tf.mul(tf.square(x), -0.5), Math.log(2 * Math.PI) / 2));
      return [tf.mul(dy, tf.add(cdf, tf.mul(x, density)))];
    },
  );
}

function standardise(x: Tensor, epsilon: number): { standard: Tensor; inverseDeviation: Tensor } {
  const centred = tf.sub(x, tf.mean(x, -1, true));
  const inverseDeviation = tf.rsqrt(tf.add(tf.mean(tf.square(centred), -1, true), epsilon));
  return { standard: tf.mul(centred, inverseDeviation), inverseDeviation };
}

/** Layer normalisation over the last axis. */
export function normalise(input: Tensor, scale: Tensor, shift: Tensor, epsilon: number): Tensor {
  const plain = (): Tensor => tf.add(tf.mul(standardise(input, epsilon).standard, scale), shift);
  return differentiable(
    [input, scale, shift],
    () => fused("LayerNorm", { x: input, scale, shift }, plain, { epsilon }),
    (dy, [x, gain]) => {
      const { standard, inverseDeviation } = standardise(x, epsilon);
      const scaled = tf.mul(dy, gain);
      const along = tf.mul(standard, tf.mean(tf.mul(scaled, standard), -1, true));
      const dx = tf.mul(tf.sub(tf.sub(scaled, tf.mean(scaled, -1, true)), along), inverseDeviation);
      return [dx, unbroadcast(tf.mul(dy, standard), gain.shape), unbroadcast(dy, gain.shape)];
    },
  );
}

/** Over the last axis. */
export function logSoftmax(x: Tensor): Tensor {
  return differentiable(
    [x],
    () => fused("FusedLogSoftmax", { x }, () => tf.logSoftmax(x)),
    (dy, [, y]) => [tf.sub(dy, tf.mul(tf.exp(y), tf.sum(dy, -1, true)))],
  );
}

function columnMasks(columns: Tensor, width: number): Tensor {
  return tf.cast(tf.oneHot(columns, width), "float32"); // [N, K, C]
}

/** x [N, C] with `amounts` [N, K] added in each row's `columns` [N, K]. Only for use inside gradients. */
function addToColumns(x: Tensor, columns: Tensor, amounts: Tensor): Tensor {
  return fused("AddToColumns", { x, columns, amounts }, () =>
    tf.add(x, tf.sum(tf.mul(columnMasks(columns, x.shape[1] as number), tf.expandDims(amounts, 2)), 1)),
  );
}

/** From each row of x [N, C], its `columns` [N, K]. */
export function pickColumns(x: Tensor, columns: Tensor): Tensor {
  const plain = (): Tensor => tf.sum(tf.mul(columnMasks(columns, x.shape[1] as number), tf.expandDims(x, 1)), 2);
  return differentiable(
    [x, columns],
    () => fused("PickColumns", { x, columns }, plain),
    (dy, [table, picked]) => [addToColumns(tf.zerosLike(table), picked, dy), tf.zerosLike(dy)],
  );
}

/** The negative log-probability of each row's label: logits [N, C] and labels [N] give [N]. */
export function crossEntropy(logits: Tensor, labels: Tensor): Tensor {
  return differentiable(
    [logits, labels],
    () => tf.neg(tf.reshape(pickColumns(logSoftmax(logits), tf.expandDims(labels, 1)), [-1])),
    (dy, [scores, gold]) => {
      const weights = tf.expandDims(dy, 1);
      return [
        addToColumns(tf.mul(tf.softmax(scores), weights), tf.expandDims(gold, 1), tf.neg(weights)),
        tf.zerosLike(dy),
      ];
    },
  );
}

/**
 * The cross-entropy of the logits x [N, D] × `layer`ᵀ [D, C], summed over each row's `labels` [N, K] with their
 * non-negative `weights` [N, K], giving [N, 1]. With many classes most of training is spent here, so the gradient
 * passes over the [N, C] matrix only in its two products. The weights get no gradient.
 */
export function outputLayerLoss(x: Tensor, layer: Tensor, labels: Tensor, weights: Tensor): Tensor {
  const totals = tf.sum(weights, 1, true);
  const shares = tf.div(weights, tf.add(totals, NUDGE));
  const losses = tf.customGrad((...args) => {
    const logits = tf.matMul(x, layer, false, true);
    const probabilities = tf.softmax(logits);
    (args.at(-1) as (tensors: Tensor[]) => void)([x, layer, probabilities, labels, shares]);
    // Any one class gives the softmax's denominator, and the likeliest label does so most precisely.
    const [labelLogits, labelProbabilities] = [logits, probabilities].map((matrix) => pickColumns(matrix, labels));
    const partition = tf.sub(tf.max(labelLogits, 1, true), tf.log(tf.add(tf.max(labelProbabilities, 1, true), NUDGE)));
    return {
      value: tf.sub(partition, tf.sum(tf.mul(shares, labelLogits), 1, true)),
      gradFunc: (dy: Tensor, [rows, matrix, predicted, gold, wanted]: Tensor[]) => {
        const errors = addToColumns(predicted, gold, tf.neg(wanted));
        return [tf.mul(dy, tf.matMul(errors, matrix)), tf.matMul(errors, tf.mul(dy, rows), true)];
      },
    };
  })(x, layer);
  return tf.mul(losses, totals);
}

/** The maximum over the rows of x [N, C] in each of `count` segments, none empty. Ties share the gradient. */
export function segmentMax(x: Tensor, segments: Tensor, count: number): Tensor {
  const plain = (): Tensor => {
    const inside = tf.equal(tf.reshape(segments, [-1, 1, 1]), tf.range(0, count, 1, "int32")); // [N, 1, count]
    const outside = tf.log(tf.cast(inside, "float32"));
    return tf.transpose(tf.max(tf.add(tf.expandDims(x, 2), outside), 0));
  };
  return differentiable(
    [x, segments],
    () => fused("SegmentMax", { x, segments }, plain, { count }),
    (dy, [rows, ids, y]) => {
      const winners = tf.cast(tf.equal(rows, tf.gather(y, ids)), "float32");
      const shares = tf.div(dy, tf.unsortedSegmentSum(winners, tf.reshape<Rank.R1>(ids, [-1]), count));
      return [tf.mul(winners, tf.gather(shares, ids)), tf.fill(ids.shape, 0)];
    },
  );
}

/** A vector repeated, and cut, to fill a shape. It has no gradient. */
export function cycle(x: Tensor, shape: number[]): Tensor {
  const size = tf.util.sizeFromShape(shape);
  const plain = (): Tensor => tf.reshape(tf.slice(tf.tile(x, [Math.ceil(size / x.size)]), 0, size), shape);
  return fused("Cycle", { x }, plain, { shape });
}
