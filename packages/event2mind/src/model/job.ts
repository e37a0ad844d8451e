import { InputError } from "@kec/core-graph";
import type { EpochReport, Progress, RunFolder } from "@kec/nn";
import type { Dimension } from "../corpus/index.js";
import type { Example, Vocabulary } from "../seq2seq/index.js";

export interface Listeners {
  onEpoch?(report: EpochReport): Promise<void> | void;
  onProgress?(progress: Progress): void;
}

/** What either kind of model is trained from. */
export interface Job<Config> extends Listeners {
  train: Example<Dimension>[];
  dev: Example<Dimension>[];
  config: Config;
  /** Claims the output folder. Called once the inputs are known to be good, so that a mistake leaves nothing behind. */
  openFolder(): Promise<RunFolder>;
}

/** Refuses a model that would have nothing to say. */
export function requireAnswers(vocabulary: Vocabulary, dimension: Dimension, minCount: number): void {
  if (vocabulary.words.length > 0) return;
  throw new InputError(
    "TOO_FEW_ROWS",
    `No ${dimension} answer recurs in ${minCount} training events. Give more rows, or a config with a lower "minCount".`,
  );
}
