import { type Host, type Tensor, tf } from "@kec/runtime";
import type { Initialiser } from "./initialiser.js";

/** Adds `up · down` to a matrix (Hu et al., 2022). */
export interface LowRank {
  down: Tensor; // [rank, in]
  up: Tensor; // [out, rank]
}

export interface Linear {
  weight: Tensor; // [out, in], as in PyTorch
  bias?: Tensor; // [out]
  lowRank?: LowRank;
}

export function initLinear(
  init: Initialiser,
  inputs: number,
  outputs: number,
  { bias = true }: { bias?: boolean } = {},
): Host<Linear> {
  const bound = 1 / Math.sqrt(inputs);
  const weight = init.uniform([outputs, inputs], bound);
  return bias ? { weight, bias: init.uniform([outputs], bound) } : { weight };
}

/** It starts as no change. */
export function initLowRank(init: Initialiser, { weight }: Host<Linear>, rank: number): Host<LowRank> {
  const [outputs, inputs] = weight.shape;
  return { down: init.uniform([rank, inputs], 1 / Math.sqrt(inputs)), up: init.constant([outputs, rank], 0) };
}

/** [..., in] to [..., out]. */
export function linear({ weight, bias, lowRank }: Linear, x: Tensor): Tensor {
  const times = (rows: Tensor, matrix: Tensor): Tensor => tf.matMul(rows, matrix, false, true);
  const rows = tf.reshape(x, [-1, x.shape[x.rank - 1]]);
  const plain = bias ? tf.add(times(rows, weight), bias) : times(rows, weight);
  const adapted = lowRank ? tf.add(plain, times(times(rows, lowRank.down), lowRank.up)) : plain;
  return tf.reshape(adapted, x.shape.with(-1, weight.shape[0]));
}
