// Stores a matrix as int8 with a scale per row: a quarter of the size. Arithmetic stays in float32.
import type { NdArray } from "@kec/runtime";
import type { StoredTensor } from "./safetensors.js";

const SCALES = ":scales";
/** Smaller matrices would save too little to be worth the rounding. */
const SMALLEST_SIZE = 4096;

export function quantise(arrays: ReadonlyMap<string, NdArray>): Map<string, StoredTensor> {
  const stored = new Map<string, StoredTensor>(arrays);
  for (const [name, { data, shape }] of arrays) {
    if (!(data instanceof Float32Array) || shape.length !== 2 || data.length < SMALLEST_SIZE) continue;
    const [rows, width] = shape;
    const [levels, scales] = [new Int8Array(data.length), new Float32Array(rows)];
    for (let row = 0; row < rows; row++) {
      const values = data.subarray(row * width, (row + 1) * width);
      scales[row] = values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / 127 || 1;
      levels.set(
        values.map((value) => Math.round(value / scales[row])),
        row * width,
      );
    }
    stored.set(name, { data: levels, shape }).set(name + SCALES, { data: scales, shape: [rows] });
  }
  return stored;
}

function rescaled(levels: Int8Array, scales: ArrayLike<number>): Float32Array {
  const values = new Float32Array(levels.length);
  const width = levels.length / scales.length;
  for (let row = 0, at = 0; row < scales.length; row++) {
    const scale = scales[row];
    for (const end = at + width; at < end; at++) values[at] = levels[at] * scale;
  }
  return values;
}

/** Float32 again, wherever `quantise` stored int8. */
export function dequantise(stored: ReadonlyMap<string, StoredTensor>): Map<string, NdArray> {
  const arrays = new Map<string, NdArray>();
  for (const [name, { data, shape }] of stored) {
    if (name.endsWith(SCALES)) continue;
    arrays.set(name, {
      data: data instanceof Int8Array ? rescaled(data, stored.get(name + SCALES)?.data ?? [1]) : data,
      shape,
    });
  }
  return arrays;
}
