// Loshchilov and Hutter (2019), with PyTorch's defaults.
import { type Tensor, tf } from "@kec/runtime";

const BETA1 = 0.9;
const BETA2 = 0.999;
const EPSILON = 1e-8;

export interface StepSettings {
  /** From 1. */
  step: number;
  learningRate: number;
  weightDecay: number;
}

/** One weight's update, with the bias corrections folded in. */
interface Coefficients<Scalar> {
  stride: Scalar;
  floor: Scalar;
  /** What weight decay leaves. */
  kept: Scalar;
}

export function coefficientsOf({ step, learningRate, weightDecay }: StepSettings): Coefficients<number> {
  const correction = Math.sqrt(1 - BETA2 ** step);
  return {
    stride: (learningRate * correction) / (1 - BETA1 ** step),
    floor: EPSILON * correction,
    kept: 1 - learningRate * weightDecay,
  };
}

/** One weight's part of the optimiser's state. */
export interface Moving {
  weights: Tensor;
  mean: Tensor;
  square: Tensor;
  /** A moving average of the weights, if one is kept. */
  average?: Tensor;
}

export interface StepInputs extends Moving, Coefficients<Tensor> {
  /** A sum of gradients, and what scales it to their clipped mean. */
  sum: Tensor;
  gradientScale: Tensor;
  /** How much of the average is kept. */
  decay: Tensor;
}

export function adamW({ sum, gradientScale, stride, floor, kept, decay, ...old }: StepInputs): Moving {
  const gradient = tf.mul(sum, gradientScale);
  const mean = tf.add(tf.mul(old.mean, BETA1), tf.mul(gradient, 1 - BETA1));
  const square = tf.add(tf.mul(old.square, BETA2), tf.mul(tf.mul(gradient, gradient), 1 - BETA2));
  const weights = tf.sub(tf.mul(old.weights, kept), tf.div(tf.mul(mean, stride), tf.add(tf.sqrt(square), floor)));
  if (!old.average) return { weights, mean, square };
  return { weights, mean, square, average: tf.add(tf.mul(old.average, decay), tf.mul(weights, tf.sub(1, decay))) };
}

/** What turns the `sums` of several batches' gradients into their mean, with a norm of at most `clipNorm` unless it is 0. */
export function gradientScaleOf(sums: Tensor[], batches: Tensor, clipNorm: number): Tensor {
  if (clipNorm === 0) return tf.div(1, batches);
  // A GPU adds a matrix's rows side by side, but a whole matrix with only a few of its threads.
  const squares = sums.map((part) => tf.sum(part.rank > 1 ? tf.sum(tf.square(part), -1) : tf.square(part)));
  return tf.div(1, tf.maximum(batches, tf.div(tf.sqrt(tf.addN(squares)), clipNorm)));
}
