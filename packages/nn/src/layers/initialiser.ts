import type { Random } from "@kec/core-graph";
import { floats, type NdArray, sizeOf } from "@kec/runtime";

/** Where a new model's weights come from. */
export interface Initialiser {
  uniform(shape: number[], bound: number): NdArray;
  normal(shape: number[], deviation: number): NdArray;
  constant(shape: number[], value: number): NdArray;
}

function drawn(shape: number[], draw: () => number): NdArray {
  const data = new Float32Array(sizeOf(shape));
  for (let at = 0; at < data.length; at++) data[at] = draw();
  return floats(data, shape);
}

export function randomInitialiser(random: Random): Initialiser {
  return {
    uniform: (shape, bound) => drawn(shape, () => bound * (2 * random() - 1)),
    normal: (shape, deviation) =>
      drawn(shape, () => deviation * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())),
    constant: (shape, value) => drawn(shape, () => value),
  };
}

function empty(shape: number[]): NdArray {
  return { data: new Float32Array(0), shape };
}

/** Gives a model's names and shapes at no cost, for `fillWeights` to fill from a file. */
export const SHAPES_ONLY: Initialiser = { uniform: empty, normal: empty, constant: empty };
