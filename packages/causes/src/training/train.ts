import { InputError } from "@kec/core-graph";
import { type EpochReport, openRunFolder, type Progress, train } from "@kec/nn";
import type { LabelledConversation } from "@kec/reccon-data";
import type { Host } from "@kec/runtime";
import { type PackedTexts, packTexts, type UsedWords, usedWords } from "@kec/transformer";
import { requireLabels } from "../evaluation/evaluate.js";
import { trainExcerptPicker } from "../excerpts/train.js";
import { type Commonsense, openCommonsense } from "../graph/commonsense.js";
import { openerOf } from "../model/encoding.js";
import type { Model, NamedComponents } from "../model/model.js";
import { checksumOf, loadModel, saveModel } from "../model/storage.js";
import { cachedVectors } from "../prediction/feature-cache.js";
import { encoderVectors, type Vectors } from "../prediction/vectors.js";
import { isMostlyEnglish } from "../text/language.js";
import { createTextTable, stackRows, type Tokens } from "../text/table.js";
import { causeTask, drawBatches, emotionTask } from "./batches.js";
import {
  allTexts,
  type Example,
  prepareExamples,
  requireEmotionsWithCauses,
  splitOffDev,
  turnTexts,
} from "./examples.js";
import { initialModel } from "./initial-model.js";
import { type Batch, createLoss, type Frozen, splitWeights, type Trained, withTrained } from "./objective.js";
import { fitScaling } from "./scaling.js";
import { resolveSettings, type Settings, type SettingsInput } from "./settings.js";
import { balancedF1, type EmotionObjective, validateCauses, validateEmotions } from "./validation.js";

/** Tokens × width × tuned layers in a batch, which is what memory grows with: 2,500 tokens for all of roberta-base. */
const MOST_ACTIVATIONS = 2500 * 768 * 12;

export interface TrainOptions {
  train: readonly LabelledConversation[];
  /** For choosing the epoch and calibrating. Without it, a seeded tenth of `train` is held out. */
  dev?: readonly LabelledConversation[];
  /** A new or empty folder, or that of the same run, to resume it. It always holds the best epoch so far. */
  out: string;
  settings?: SettingsInput;
  /** A model to start from, such as "kec-mini", instead of `settings.encoder`. */
  from?: string;
  components?: NamedComponents;
  /** What the recogniser's decisions are tuned for on dev. */
  emotionObjective?: EmotionObjective;
  onEpoch?(report: EpochReport): Promise<void> | void;
  onProgress?(progress: Progress): void;
}

interface Run {
  settings: Settings;
  model: Model;
  examples: Example[];
  dev: Example[];
  commonsense: Commonsense;
  /** When the encoder is frozen: its vector for each text. */
  features?: Vectors;
  /** When its embeddings are trained. */
  words?: UsedWords;
}

/** Encodes every text of the run. They are all remembered, so the encoder's memory can go before training starts. */
async function encodeAll({ model, examples, dev }: Run, onProgress: TrainOptions["onProgress"]): Promise<Vectors> {
  const features = cachedVectors(model, onProgress);
  await features.of(allTexts([...examples, ...dev])).finally(features.dispose);
  return features;
}

function pack({ model, words }: Run, texts: Tokens[]): Host<PackedTexts> {
  const packed = packTexts(texts, model.encoder.config, openerOf(model));
  return words ? { ...packed, ids: words.renumber(packed.ids) } : packed;
}

async function makeBatch(run: Run, examples: Example[], withEmotions: boolean): Promise<Host<Batch>> {
  const { settings, features } = run;
  const table = createTextTable();
  const causes = causeTask(examples, table, settings.network.window);
  const emotions = withEmotions ? emotionTask(examples, table) : undefined;
  const texts = features ? { vectors: stackRows(await features.of(table.texts), "texts") } : pack(run, table.texts);
  return { texts, causes, emotions };
}

/** Calibrates the model on dev and scores it there. The paper chooses its epoch by macro F1. */
async function validate(
  { settings, dev, commonsense, features }: Run,
  model: Model,
  objective?: EmotionObjective,
): Promise<{ model: Model; metrics: { score: number } & Record<string, number> }> {
  const vectors = features ?? encoderVectors(model);
  try {
    const { causeCalibration, ...causes } = await validateCauses(model, dev, vectors, commonsense, settings.calibrate);
    if (!objective) return { model: { ...model, causeCalibration }, metrics: { ...causes, score: causes.macroF1 } };
    const { emotionCalibration, emotionF1 } = await validateEmotions(model, dev, vectors, objective);
    return {
      model: { ...model, causeCalibration, emotionCalibration },
      metrics: { ...causes, emotionF1, score: (causes.macroF1 + emotionF1) / 2 },
    };
  } finally {
    await vectors.dispose();
  }
}

/** Trains a model into `out`, and returns each epoch's dev scores. */
export async function trainModel(options: TrainOptions): Promise<EpochReport[]> {
  const { out, from, components, onEpoch, onProgress } = options;
  if (from !== undefined && options.settings?.encoder !== undefined) {
    throw new InputError(
      "BAD_SETTINGS",
      `${from} brings its own encoder. Give either a model to start from or an encoder.`,
    );
  }
  const base = from === undefined ? undefined : await loadModel(from, components);
  const settings = resolveSettings(options.settings ?? {}, base?.architecture);
  requireLabels(options.train);
  const data = options.dev
    ? { train: options.train, dev: options.dev }
    : splitOffDev(options.train, settings.training.seed);
  requireLabels(data.dev);
  requireEmotionsWithCauses([...data.train, ...data.dev]);

  const model = await initialModel(
    settings,
    isMostlyEnglish(data.train.flatMap(({ turns }) => turns)),
    base,
    components,
  );
  const withEmotions = settings.recogniser && settings.emotionWeight > 0;
  const commonsense = await openCommonsense(model);
  model.architecture.knowledge = commonsense.name;
  try {
    const prepare = async (conversations: readonly LabelledConversation[]): Promise<Example[]> =>
      (await prepareExamples(conversations, model, settings, commonsense)).filter(
        ({ graph, labelled }) => graph || (withEmotions && labelled.length > 0),
      );
    const run: Run = {
      settings,
      model,
      commonsense,
      examples: await prepare(data.train),
      dev: await prepare(data.dev),
    };
    // Everything that can refuse the input has run, so a mistake leaves no folder behind.
    const folder = await openRunFolder(out, [
      settings,
      from,
      components?.name,
      checksumOf(model.encoder.weights),
      data,
    ]);
    if (folder.finished) return folder.finished;

    if (settings.words) model.excerptPicker = (await trainExcerptPicker(data.train)) ?? base?.excerptPicker;
    if (settings.tune === 0) {
      run.features = await encodeAll(run, onProgress);
      if (!base) model.scaling = fitScaling(await run.features.of(turnTexts(run.examples)));
    } else if (settings.tune === "all" && settings.adapterRank === 0) {
      run.words = usedWords(model.encoder.weights.embeddings.words, allTexts(run.examples));
    }
    const { trained, frozen } = splitWeights(model, settings, run.words);
    const mostTokens =
      MOST_ACTIVATIONS / ((trained.encoder.layers.length + trained.adapters.length) * model.encoder.config.width);
    let latest = model;
    return await train<Trained, Batch, Frozen>({
      ...{ weights: trained, frozen, settings: settings.training, folder, onEpoch, onProgress },
      loss: createLoss(model, settings),
      batches: (random) =>
        drawBatches(run.examples, settings.batchSize, mostTokens, random).map(
          (examples) => () => makeBatch(run, examples, withEmotions),
        ),
      learningRateScale: (path) =>
        /^(encoder|adapters)\./.test(path) ? settings.encoderLearningRate / settings.training.learningRate : 1,
      async validate(weights) {
        const result = await validate(
          run,
          withTrained(model, frozen, weights, run.words),
          withEmotions ? (options.emotionObjective ?? balancedF1) : undefined,
        );
        latest = result.model;
        return result.metrics;
      },
      onBest: () => saveModel(out, latest),
    });
  } finally {
    await commonsense.dispose();
  }
}
