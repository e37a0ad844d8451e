import { floats, type Host } from "@kec/runtime";
import type { Scaling } from "../model/model.js";

/** Keeps a dimension that barely varies in training from exploding on new text. */
const LEAST_VARIANCE = 1e-3;

export function fitScaling(vectors: readonly Float32Array[]): Host<Scaling> {
  const average = (term: (value: number, at: number) => number): Float64Array => {
    const means = new Float64Array(vectors[0].length);
    for (const vector of vectors)
      for (let at = 0; at < means.length; at++) means[at] += term(vector[at], at) / vectors.length;
    return means;
  };
  const mean = average((value) => value);
  const variance = average((value, at) => (value - mean[at]) ** 2);
  return { mean: floats(mean), scale: floats(variance.map((value) => 1 / Math.sqrt(value + LEAST_VARIANCE))) };
}
