import { mapArrays, type NdArray, namedArrays, zeros } from "@kec/runtime";
import { adamW } from "./adamw.js";
import type { TrainingSettings } from "./settings.js";

/** Every array that training changes. Each field is a tree shaped like the weights. */
export interface OptimiserState<Weights> {
  weights: Weights;
  mean: Weights;
  square: Weights;
  average?: Weights;
}

export function createOptimiserState<Weights>(
  weights: Weights,
  { averaging }: TrainingSettings,
): OptimiserState<Weights> {
  const blank = (): Weights => mapArrays(weights, ({ shape }) => zeros(shape));
  const state = { weights, mean: blank(), square: blank() };
  return averaging === 0
    ? state
    : { ...state, average: mapArrays(weights, ({ data, shape }) => ({ data: data.slice(), shape })) };
}

function buffersOf(tree: unknown): Float32Array[] {
  return [...namedArrays(tree).values()].map(({ data }) => data as Float32Array);
}

/** In place: `into = kept * into + added * from`. */
function blend(into: Float32Array, kept: number, from: Float32Array, added: number): void {
  for (let at = 0; at < into.length; at++) into[at] = kept * into[at] + added * from[at];
}

function sumOfSquares(values: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] * values[at];
  return sum;
}

export function addGradients<Weights>(total: Weights, more: Weights): Weights {
  const terms = buffersOf(more);
  for (const [at, sum] of buffersOf(total).entries()) blend(sum, 1, terms[at], 1);
  return total;
}

export interface Update<Weights> {
  /** From 1. */
  step: number;
  /** Summed over `batches` batches. */
  gradients: Weights;
  batches: number;
  learningRate: (path: string) => number;
}

export function applyUpdate<Weights>(
  state: OptimiserState<Weights>,
  settings: TrainingSettings,
  update: Update<Weights>,
): void {
  const [gradients, means, squares, averages] = [update.gradients, state.mean, state.square, state.average].map(
    buffersOf,
  );
  const norm =
    settings.clipNorm === 0
      ? 0
      : Math.sqrt(gradients.reduce((sum, part) => sum + sumOfSquares(part), 0)) / update.batches;
  const gradientScale = (norm > settings.clipNorm ? settings.clipNorm / norm : 1) / update.batches;
  // A young average forgets quickly, so that the initial weights do not linger in it.
  const decay = Math.min(settings.averaging, update.step / (update.step + 9));
  [...namedArrays(state.weights)].forEach(([path, { data, shape }]: [string, NdArray], at) => {
    adamW(
      data as Float32Array,
      gradients[at],
      { mean: means[at], square: squares[at] },
      {
        step: update.step,
        learningRate: update.learningRate(path),
        weightDecay: shape.length > 1 ? settings.weightDecay : 0,
        gradientScale,
      },
    );
    if (state.average) blend(averages[at], decay, data as Float32Array, 1 - decay);
  });
}
