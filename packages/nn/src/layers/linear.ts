import { type Host, type Tensor, tf } from "@kec/runtime";
import type { Initialiser } from "./initialiser.js";

export interface Linear {
  weight: Tensor; // [out, in], as in PyTorch
  bias?: Tensor; // [out]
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

/** [..., in] to [..., out]. */
export function linear({ weight, bias }: Linear, x: Tensor): Tensor {
  const product = tf.matMul(tf.reshape(x, [-1, x.shape[x.rank - 1]]), weight, false, true);
  return tf.reshape(bias ? tf.add(product, bias) : product, x.shape.with(-1, weight.shape[0]));
}
