import { type Host, namedArrays, type Placed } from "@kec/runtime";
import { adamW } from "./adamw.js";
import type { Optimiser, OptimiserState, Update } from "./optimiser.js";

function buffersOf(tree: unknown): Float32Array[] {
  return [...namedArrays(tree).values()].map(({ data }) => data as Float32Array);
}

/** In place: `into = kept * into + added * from`. */
function blend(into: Float32Array, kept: number, from: Float32Array, added: number): void {
  for (let at = 0; at < into.length; at++) into[at] = kept * into[at] + added * from[at];
}

/** Four running sums, because each addition would otherwise wait for the one before. */
function sumOfSquares(values: Float32Array): number {
  let [a, b, c, d] = [0, 0, 0, 0];
  const rest = values.length % 4;
  for (let at = 0; at < rest; at++) a += values[at] * values[at];
  for (let at = rest; at < values.length; at += 4) {
    a += values[at] * values[at];
    b += values[at + 1] * values[at + 1];
    c += values[at + 2] * values[at + 2];
    d += values[at + 3] * values[at + 3];
  }
  return a + b + c + d;
}

/** Works on `state` itself. */
export function createHostOptimiser<Weights>(
  state: OptimiserState<Host<Weights>>,
  clipNorm: number,
): Optimiser<Weights> {
  const [weights, means, squares, averages] = [state.weights, state.mean, state.square, state.average].map(buffersOf);
  let sums: Float32Array[] = [];
  return {
    weights: (): Placed<Weights> => state.weights as Placed<Weights>,
    async add(gradients: Placed<Weights>): Promise<void> {
      const terms = buffersOf(gradients);
      for (const [at, sum] of sums.entries()) blend(sum, 1, terms[at], 1);
      if (sums.length === 0) sums = terms;
    },
    async apply({ batches, steps, decay }: Update): Promise<void> {
      const norm = clipNorm === 0 ? 0 : Math.sqrt(sums.reduce((sum, part) => sum + sumOfSquares(part), 0)) / batches;
      const gradientScale = (norm > clipNorm ? clipNorm / norm : 1) / batches;
      for (const [at, values] of weights.entries()) {
        adamW(values, sums[at], { mean: means[at], square: squares[at] }, { ...steps[at], gradientScale });
        if (state.average) blend(averages[at], decay, values, 1 - decay);
      }
      sums = [];
    },
    copyBack: async (): Promise<void> => {},
    dispose: async (): Promise<void> => {},
  };
}
