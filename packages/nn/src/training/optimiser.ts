import { mapArrays, namedArrays, type Placed, zeros } from "@kec/runtime";
import type { StepSettings } from "./adamw.js";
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

export interface Update {
  /** How many batches' gradients have been added. */
  batches: number;
  /** For each weight, in the tree's order. */
  steps: StepSettings[];
  /** How much of the moving average is kept. */
  decay: number;
}

/** `step` counts from 1. */
export function planUpdate(
  weights: unknown,
  { averaging, weightDecay }: TrainingSettings,
  step: number,
  learningRate: (path: string) => number,
): Omit<Update, "batches"> {
  return {
    steps: [...namedArrays(weights)].map(([path, { shape }]) => ({
      step,
      learningRate: learningRate(path),
      weightDecay: shape.length > 1 ? weightDecay : 0,
    })),
    // A young average forgets quickly, so that the initial weights do not linger in it.
    decay: Math.min(averaging, step / (step + 9)),
  };
}

export interface Optimiser<Weights, Gradients = Weights> {
  /** The current weights, wherever they are kept. */
  weights(): Placed<Weights>;
  /** Inside the training graph: puts the gradients in the form that `add` takes. */
  collect(gradients: Weights): Gradients;
  /** Takes over one batch's gradients. */
  add(gradients: Placed<Gradients>): Promise<void>;
  /** Steps along the mean of the gradients added since the last call. */
  apply(update: Update): Promise<void>;
  /** Brings these parts of the state that it was made from up to date. */
  copyBack(parts: (keyof OptimiserState<Weights>)[]): Promise<void>;
  dispose(): Promise<void>;
}
