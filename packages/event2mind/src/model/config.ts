import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { readJsonFile, validate } from "@kec/assets";
import { TRAINING_SETTINGS, type TrainingSettings } from "@kec/nn";
import { z } from "zod";
import { CLASSIFIER_SETTINGS, type ClassifierSettings } from "../classifier/settings.js";
import { SEQ2SEQ_SETTINGS, type Seq2SeqSettings } from "../seq2seq/index.js";

interface SharedConfig {
  /** Events in a batch, each with all its answers. */
  batchSize: number;
  /** How many distinct answers must have a word, or for the classifier how many events a phrase, for it to be learnt. */
  minCount: number;
  training: TrainingSettings;
}

export interface Seq2SeqConfig extends SharedConfig {
  kind: "seq2seq";
  /** A file of word vectors, which stay frozen. Without one, the embeddings are learnt. */
  vectors?: string;
  /** How many events must have a word for it to get an embedding. Rarer ones teach the model about unknown words. */
  sourceMinCount: number;
  network: Seq2SeqSettings;
}

export interface ClassifierConfig extends SharedConfig {
  kind: "classifier";
  network: ClassifierSettings;
}

export type ModelConfig = Seq2SeqConfig | ClassifierConfig;

function trainingWith(defaults: Partial<TrainingSettings>): z.ZodType<TrainingSettings> {
  return z.preprocess(
    (given) => ({ schedule: "linear", warmup: 0.03, ...defaults, ...(given as object) }),
    TRAINING_SETTINGS,
  );
}

const CONFIG: z.ZodType<ModelConfig> = z.preprocess(
  (given) => ({ kind: "seq2seq", network: {}, training: {}, ...(given as object) }),
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("seq2seq"),
      vectors: z.string().min(1).optional(),
      sourceMinCount: z.int().min(1).default(2),
      batchSize: z.int().min(1).default(64),
      minCount: z.int().min(1).default(2),
      network: SEQ2SEQ_SETTINGS,
      training: trainingWith({ epochs: 8, learningRate: 0.007 }),
    }),
    z.strictObject({
      kind: z.literal("classifier"),
      batchSize: z.int().min(1).default(256),
      minCount: z.int().min(1).default(2),
      network: CLASSIFIER_SETTINGS,
      training: trainingWith({ epochs: 8, learningRate: 0.002 }),
    }),
  ]),
);

/** Fills in the defaults: `{}` gives the paper's model with learnt embeddings. */
export function modelConfig(given: object = {}): ModelConfig {
  return validate(CONFIG, given, "The model's config");
}

/** Paths count from the file's folder. */
export async function readModelConfig(path: string): Promise<ModelConfig> {
  const config = validate(CONFIG, await readJsonFile(path, z.looseObject({})), path);
  if (config.kind === "seq2seq")
    return { ...config, vectors: config.vectors && resolve(dirname(path), config.vectors) };
  const encoder = resolve(dirname(path), config.network.encoder);
  return existsSync(encoder) ? { ...config, network: { ...config.network, encoder } } : config;
}
