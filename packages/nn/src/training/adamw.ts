// Loshchilov and Hutter (2019), with PyTorch's defaults. On a CPU, one pass over typed arrays beats a graph's many.
const BETA1 = 0.9;
const BETA2 = 0.999;
const EPSILON = 1e-8;

export interface Moments {
  mean: Float32Array;
  square: Float32Array;
}

export interface UpdateSettings {
  /** From 1. */
  step: number;
  learningRate: number;
  weightDecay: number;
  gradientScale: number;
}

/** Updates `weights` and `moments` in place. */
export function adamW(
  weights: Float32Array,
  gradients: Float32Array,
  { mean, square }: Moments,
  { step, learningRate, weightDecay, gradientScale }: UpdateSettings,
): void {
  const correction = Math.sqrt(1 - BETA2 ** step);
  const stride = (learningRate * correction) / (1 - BETA1 ** step);
  const floor = EPSILON * correction;
  const kept = 1 - learningRate * weightDecay;
  for (let at = 0; at < weights.length; at++) {
    const gradient = gradients[at] * gradientScale;
    const first = BETA1 * mean[at] + (1 - BETA1) * gradient;
    const second = BETA2 * square[at] + (1 - BETA2) * gradient * gradient;
    mean[at] = first;
    square[at] = second;
    weights[at] = weights[at] * kept - (stride * first) / (Math.sqrt(second) + floor);
  }
}
