import { type Tensor, tf } from "@kec/runtime";

/** The cross-entropy of sigmoid(logits) against labels of 0 or 1, element by element. */
export function binaryCrossEntropy(logits: Tensor, labels: Tensor): Tensor {
  return tf.sub(tf.softplus(logits), tf.mul(logits, labels));
}

/** Zero, not NaN, when every weight is zero. */
export function weightedMean(values: Tensor, weights: Tensor): Tensor {
  return tf.div(tf.sum(tf.mul(values, weights)), tf.maximum(tf.sum(weights), 1e-9));
}
