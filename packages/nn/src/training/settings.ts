import { InputError } from "@kec/core-graph";
import { chosenPrecision } from "@kec/runtime";
import { z } from "zod";

export interface TrainingSettings {
  seed: number;
  epochs: number;
  learningRate: number;
  /** Decoupled, and on matrices only. With 0, AdamW is Adam. */
  weightDecay: number;
  /** Batches whose gradients are averaged for each update. */
  accumulate: number;
  /** The share of the run over which the learning rate rises from zero. */
  warmup: number;
  /** What the rate does after that: stay, or fall to zero at the end. */
  schedule: "constant" | "linear";
  /** The largest norm of an update's gradient; 0 for no limit. */
  clipNorm: number;
  /** The decay per update of a moving average of the weights, which is validated and saved in their place; 0 for none. */
  averaging: number;
  /** Stop after this many epochs without a better score; 0 never stops early. */
  patience: number;
}

export const TRAINING_SETTINGS: z.ZodType<TrainingSettings> = z.strictObject({
  seed: z.int().default(1),
  epochs: z.int().min(1).default(10),
  learningRate: z.number().positive().default(1e-3),
  weightDecay: z.number().min(0).default(0),
  accumulate: z.int().min(1).default(1),
  warmup: z.number().min(0).lt(1).default(0),
  schedule: z.enum(["constant", "linear"]).default("constant"),
  clipNorm: z.number().min(0).default(0),
  averaging: z.number().min(0).lt(1).default(0),
  patience: z.int().min(0).default(0),
});

/** Features, gradients and validation scores are all kept, so none of them may come from int8. */
export function requireFloat32(): void {
  if (chosenPrecision() === "float32") return;
  throw new InputError("BAD_SETTINGS", "int8 is only for prediction. Set the precision to float32 before training.");
}

/** The learning rate when the share `done` of the run, above 0 and below 1, has passed. */
export function learningRateAt({ learningRate, warmup, schedule }: TrainingSettings, done: number): number {
  if (done < warmup) return (learningRate * done) / warmup;
  return schedule === "linear" ? (learningRate * (1 - done)) / (1 - warmup) : learningRate;
}
