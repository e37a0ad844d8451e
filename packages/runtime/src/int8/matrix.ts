import { floats, type NdArray } from "../array.js";

export const INT8_LIMIT = 127;

/** A weight matrix [K, N], split by input channel: most in int8, and a few as they were. */
export interface QuantisedMatrix {
  values: Int8Array; // [K, N], zero in the kept channels
  scales: NdArray; // [N]
  kept: NdArray; // [kept channels, N]
}

/** `transposed` says that `weights` is [N, K]. */
export function quantiseMatrix({ data, shape }: NdArray, transposed: boolean, channels: number[]): QuantisedMatrix {
  const [inputs, outputs] = transposed ? shape.toReversed() : shape;
  const [inputStride, outputStride] = transposed ? [1, inputs] : [outputs, 1];
  const values = new Int8Array(data.length);
  const scales = new Float32Array(outputs);
  const kept = new Float32Array(channels.length * outputs);
  const column = new Float32Array(inputs);
  for (let output = 0; output < outputs; output++) {
    for (let input = 0; input < inputs; input++) column[input] = data[input * inputStride + output * outputStride];
    for (const [at, channel] of channels.entries()) {
      kept[at * outputs + output] = column[channel];
      column[channel] = 0;
    }
    let largest = 0;
    for (let input = 0; input < inputs; input++) {
      const size = Math.abs(column[input]);
      if (size > largest) largest = size;
    }
    scales[output] = largest / INT8_LIMIT;
    const steps = largest === 0 ? 0 : INT8_LIMIT / largest;
    // Adding 128.5 and truncating rounds several times faster than Math.round.
    for (let input = 0; input < inputs; input++)
      values[input * outputs + output] = ((column[input] * steps + 128.5) | 0) - 128;
  }
  return { values, scales: floats(scales), kept: floats(kept, [channels.length, outputs]) };
}
