import { InputError } from "@kec/core-graph";
import { type EpochReport, openRunFolder } from "@kec/nn";
import { trainClassifier } from "../classifier/train.js";
import { DIMENSIONS, type EventInstance } from "../corpus/index.js";
import { saveSeq2Seq, trainSeq2Seq } from "../seq2seq/index.js";
import { type ModelConfig, modelConfig, type Seq2SeqConfig } from "./config.js";
import { evaluateModel } from "./evaluate.js";
import { evenedOut, groupByEvent } from "./examples.js";
import { type Job, type Listeners, requireAnswers } from "./job.js";
import { asAnswerModel } from "./load.js";
import { createModel, type UntrainedModel } from "./source-words.js";

export interface TrainingOptions extends Listeners {
  train: readonly EventInstance[];
  /** Choose the epoch to keep: by mean unigram recall for the paper's model, and by loss for the classifier. */
  dev: readonly EventInstance[];
  /** A new or empty folder, or that of the same run, which then resumes. */
  out: string;
  config?: ModelConfig;
}

export interface TrainingResult extends Pick<UntrainedModel, "coverage"> {
  history: EpochReport[];
}

async function trainPaperModel(
  { train, config, openFolder, onEpoch, onProgress }: Job<Seq2SeqConfig>,
  dev: readonly EventInstance[],
): Promise<TrainingResult> {
  const { model, coverage } = await createModel(train, config);
  for (const dimension of DIMENSIONS) requireAnswers(model.targets[dimension], dimension, config.minCount);
  const folder = await openFolder();
  const history = await trainSeq2Seq(model, evenedOut(train), {
    onEpoch,
    onProgress,
    folder,
    settings: config.training,
    batchSize: config.batchSize,
    averageOverTokens: true,
    freezeEmbedding: config.vectors !== undefined,
    async validate(candidate) {
      const answering = asAnswerModel(candidate);
      const { loss, recall } = await evaluateModel(answering, dev, []).finally(answering.dispose);
      const total = DIMENSIONS.reduce((sum, dimension) => sum + recall[dimension].unigram, 0);
      return { devLoss: loss as number, score: total / DIMENSIONS.length };
    },
    onBest: (best) => saveSeq2Seq(folder.path, best),
  });
  return { history, coverage };
}

/** Trains a model into `out`, from where `loadModel` reads it. */
export async function trainEvent2Mind(options: TrainingOptions): Promise<TrainingResult> {
  const { out, config = modelConfig(), onEpoch, onProgress } = options;
  const [train, dev] = [groupByEvent(options.train), groupByEvent(options.dev)];
  if (train.length === 0 || dev.length === 0) {
    throw new InputError(
      "NO_ROWS",
      `The ${train.length === 0 ? "training" : "dev"} data has no rows. Give a corpus with some.`,
    );
  }
  const job = { train, dev, onEpoch, onProgress, openFolder: () => openRunFolder(out, { config, train, dev }) };
  return config.kind === "seq2seq"
    ? trainPaperModel({ ...job, config }, options.dev)
    : { history: await trainClassifier({ ...job, config }) };
}
