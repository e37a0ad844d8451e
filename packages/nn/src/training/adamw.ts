// Loshchilov and Hutter (2019), with PyTorch's defaults.
import { type Tensor, tf } from "@kec/runtime";

const BETA1 = 0.9;
const BETA2 = 0.999;
const EPSILON = 1e-8;

export interface Moments<Values> {
  mean: Values;
  square: Values;
}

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

/** Updates `weights` and `moments` in place. On a CPU, this one pass beats a graph's many. */
export function adamW(
  weights: Float32Array,
  gradients: Float32Array,
  { mean, square }: Moments<Float32Array>,
  { gradientScale, ...settings }: StepSettings & { gradientScale: number },
): void {
  const { stride, floor, kept } = coefficientsOf(settings);
  for (let at = 0; at < weights.length; at++) {
    const gradient = gradients[at] * gradientScale;
    const first = BETA1 * mean[at] + (1 - BETA1) * gradient;
    const second = BETA2 * square[at] + (1 - BETA2) * gradient * gradient;
    mean[at] = first;
    square[at] = second;
    weights[at] = weights[at] * kept - (stride * first) / (Math.sqrt(second) + floor);
  }
}

/** The same step, for a device. */
export function adamWOnTensors(
  weights: Tensor,
  gradient: Tensor,
  moments: Moments<Tensor>,
  { stride, floor, kept }: Coefficients<Tensor>,
): Moments<Tensor> & { weights: Tensor } {
  const mean = tf.add(tf.mul(moments.mean, BETA1), tf.mul(gradient, 1 - BETA1));
  const square = tf.add(tf.mul(moments.square, BETA2), tf.mul(tf.square(gradient), 1 - BETA2));
  const change = tf.div(tf.mul(mean, stride), tf.add(tf.sqrt(square), floor));
  return { weights: tf.sub(tf.mul(weights, kept), change), mean, square };
}
