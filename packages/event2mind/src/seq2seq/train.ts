import { chunks, shuffled } from "@kec/core-graph";
import {
  type EpochReport,
  NO_DROPOUT,
  TRAINING_SETTINGS,
  type TrainingJob,
  type TrainingSettings,
  train,
} from "@kec/nn";
import { compile, type Host } from "@kec/runtime";
import { type Batch, indexExamples, packBatch } from "./batch.js";
import type { Example, Seq2Seq } from "./model.js";
import { batchLoss, type Network } from "./network.js";

const BATCH_SIZE = 64;

export interface LossOptions {
  /** Divide each answer's loss by its length, as AllenNLP does. */
  averageOverTokens?: boolean;
}

export interface Seq2SeqTraining<Name extends string>
  extends LossOptions,
    Pick<TrainingJob<Network, Batch>, "folder" | "onEpoch" | "onProgress"> {
  settings?: Partial<TrainingSettings>;
  /** Sources in a batch, each with all its answers; 64 by default. */
  batchSize?: number;
  /** Leave the source embeddings as they are, as for pretrained vectors. */
  freezeEmbedding?: boolean;
  /** After each epoch. A higher `score` is better, such as the negative of `seq2SeqLoss`. */
  validate(model: Seq2Seq<Name>): Promise<{ score: number } & Record<string, number>>;
  /** Save the model here: its weights go on changing. */
  onBest(model: Seq2Seq<Name>, report: EpochReport): Promise<void> | void;
}

/** Trains all decoders together, changing the model's weights in place. */
export function trainSeq2Seq<Name extends string>(
  model: Seq2Seq<Name>,
  examples: readonly Example<Name>[],
  options: Seq2SeqTraining<Name>,
): Promise<EpochReport[]> {
  const { batchSize = BATCH_SIZE, averageOverTokens = false, freezeEmbedding, validate, onBest } = options;
  const indexed = indexExamples(model, examples, averageOverTokens);
  const { embedding, ...rest } = model.weights;
  const withWeights = (weights: Host<Partial<Network>>): Seq2Seq<Name> => ({
    ...model,
    weights: { ...model.weights, ...weights } as Host<Network>,
  });
  return train<Partial<Network>, Batch, Partial<Network>>({
    folder: options.folder,
    onEpoch: options.onEpoch,
    onProgress: options.onProgress,
    weights: freezeEmbedding ? rest : model.weights,
    frozen: freezeEmbedding ? { embedding } : {},
    settings: TRAINING_SETTINGS.parse(options.settings ?? {}),
    loss: (weights, batch, dropout, frozen) =>
      batchLoss({ ...frozen, ...weights } as Network, model.settings, batch, dropout),
    batches: (random) =>
      chunks(shuffled(indexed, random), batchSize).map((batch, _, all) => () => packBatch(batch, all.length)),
    validate: (weights) => validate(withWeights(weights)),
    onBest: (weights, report) => onBest(withWeights(weights), report),
  });
}

/** The weighted mean negative log-likelihood of an answer, averaged over the decoders. */
export async function seq2SeqLoss<Name extends string>(
  model: Seq2Seq<Name>,
  examples: readonly Example<Name>[],
  { averageOverTokens = false }: LossOptions = {},
): Promise<number> {
  const program = compile(({ weights, batch }: { weights: Network; batch: Batch }) =>
    batchLoss(weights, model.settings, batch, NO_DROPOUT),
  );
  let loss = 0;
  for (const batch of chunks(indexExamples(model, examples, averageOverTokens), BATCH_SIZE)) {
    loss += (await program.run({ weights: model.weights, batch: packBatch(batch) })).data[0];
  }
  await program.dispose();
  return loss;
}
