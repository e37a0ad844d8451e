import type { SettingsInput } from "./settings.js";

export type Preset = "frozen" | "paper" | "mini";

export const PRESETS: Readonly<Record<Preset, SettingsInput>> = {
  /** The paper's network on a frozen roberta-base: minutes on a CPU. */
  frozen: {
    network: { inputDropout: 0.3 },
    training: { epochs: 8, learningRate: 3e-4, weightDecay: 0.01, warmup: 0.1, schedule: "linear", clipNorm: 1 },
  },
  /** Section 4.3 of the paper. */
  paper: {
    tune: "all",
    knowledge: "authors",
    batchSize: 4,
    protocol: "all-pairs",
    calibrate: false,
    training: { epochs: 40, learningRate: 3e-5, weightDecay: 1e-4, accumulate: 2 },
  },
  /** A small network and an emotion recogniser on a fine-tuned MiniLM, for chat as people type it. */
  mini: {
    encoder: "sentence-transformers/all-MiniLM-L6-v2",
    tune: 6,
    encoderLearningRate: 1e-4,
    pooling: "mean",
    normalise: true,
    recogniser: true,
    lookBack: 32,
    network: { width: 128, layers: 1, emotionWidth: 32, pairFeatureWidth: 32, inputDropout: 0.3 },
    training: { epochs: 5, learningRate: 1e-3, weightDecay: 0.01, warmup: 0.1, schedule: "linear", clipNorm: 1 },
  },
};
