// How much computing the grid may take.
import type { SettingsInput } from "@kec/causes";
import type { TrainingSettings } from "@kec/nn";
import { benchFolder } from "../folders.js";

/** For Entail and Adapted. */
export interface PairClassifier {
  encoder: string;
  /** How many turns, up to the target, make the history; all by default. */
  historyTurns?: number;
  /** The share of negative pairs that an epoch draws; all by default. The threshold, chosen on dev, makes up for it. */
  negativeShare?: number;
  training: Partial<TrainingSettings>;
}

export interface Scale {
  /** For the graph models, under each row's own settings. */
  graph: SettingsInput;
  /** Over every other setting. */
  forced: SettingsInput;
  pairClassifier: PairClassifier;
  /** How many of a row's seeds to run. */
  seeds(planned: number): number;
  /** The most dialogues to take from each corpus. */
  dialogues?: number;
  /** Stands in for every encoder. */
  encoder?: string;
}

export const MINI_LM = "sentence-transformers/all-MiniLM-L6-v2";
export const ROBERTA = "FacebookAI/roberta-base";
const TINY = benchFolder("../../packages/transformer/fixtures/tiny-bert");

const frozen: Scale = {
  graph: { preset: "frozen", batchSize: 16, training: { epochs: 6, learningRate: 5e-4 } },
  forced: {},
  pairClassifier: {
    encoder: MINI_LM,
    historyTurns: 5,
    negativeShare: 0.5,
    training: { epochs: 1, learningRate: 1e-4, warmup: 0.1, schedule: "linear", clipNorm: 1 },
  },
  seeds: (planned) => planned,
};

export const SCALES: Readonly<Record<"frozen" | "paper" | "quick", Scale>> = {
  frozen,
  paper: {
    graph: { preset: "paper" },
    forced: {},
    pairClassifier: {
      encoder: ROBERTA,
      training: { epochs: 12, learningRate: 1e-5, warmup: 0.06, schedule: "linear" },
    },
    seeds: () => 5,
  },
  quick: {
    graph: frozen.graph,
    forced: { network: { width: 12, layers: 1 }, training: { epochs: 1 } },
    pairClassifier: { ...frozen.pairClassifier, encoder: TINY, training: { epochs: 1 } },
    seeds: (planned) => (planned >= 5 ? 2 : 1),
    dialogues: 10,
    encoder: TINY,
  },
};
