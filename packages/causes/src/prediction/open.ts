import { InputError } from "@kec/core-graph";
import { chosenPrecision } from "@kec/runtime";
import { createExcerptPicker, type ExcerptPicker } from "../excerpts/picker.js";
import { type Commonsense, openCommonsense } from "../graph/commonsense.js";
import { chooseKnowledge } from "../model/config.js";
import type { Model, NamedComponents } from "../model/model.js";
import { loadModel } from "../model/storage.js";
import { cachedVectors } from "./feature-cache.js";
import { createPredictor, type Predictor } from "./predictor.js";
import { encoderVectors } from "./vectors.js";

export interface ModelOptions {
  /** "kec-mini" (the default), "kec-base", a checkpoint's folder, or a loaded model. */
  model?: string | Model;
  /** The knowledge source; by default, the one that the model was trained with. */
  knowledge?: string;
  /** The least probability of a cause; by default, the one chosen in training. */
  threshold?: number;
  /** How many earlier turns can be a cause; by default, as in training. */
  lookBack?: number;
  components?: NamedComponents;
  /** Keeps the encoder's float32 vectors on disk, for scoring many models that share a frozen encoder on the same data. */
  cacheFeatures?: boolean;
}

export interface OpenModel {
  /** With the options applied. */
  model: Model;
  predictor: Predictor;
  commonsense: Commonsense;
  excerpts?: ExcerptPicker;
  dispose(): Promise<void>;
}

export async function openModel({
  model: given,
  knowledge,
  threshold,
  lookBack,
  components,
  cacheFeatures,
}: ModelOptions): Promise<OpenModel> {
  if (threshold !== undefined && !(threshold >= 0 && threshold <= 1)) {
    throw new InputError("BAD_THRESHOLD", `The threshold is ${threshold}. Give a probability from 0 to 1.`);
  }
  if (lookBack !== undefined && !(Number.isInteger(lookBack) && lookBack >= 1)) {
    throw new InputError("BAD_LOOK_BACK", `The look-back is ${lookBack}. Give a whole number of turns from 1.`);
  }
  const loaded = typeof given === "object" ? given : await loadModel(given, components);
  const { architecture, causeCalibration } = loaded;
  const model: Model = {
    ...loaded,
    architecture: {
      ...architecture,
      knowledge: chooseKnowledge(knowledge, architecture),
      lookBack: lookBack ?? architecture.lookBack,
    },
    causeCalibration: { ...causeCalibration, threshold: threshold ?? causeCalibration.threshold },
  };
  const commonsense = await openCommonsense(model);
  const vectors = cacheFeatures && chosenPrecision() === "float32" ? cachedVectors(model) : encoderVectors(model);
  const predictor = createPredictor(model, vectors, commonsense);
  const excerpts = model.excerptPicker && createExcerptPicker(model.excerptPicker);
  return {
    ...{ model, predictor, commonsense, excerpts },
    async dispose(): Promise<void> {
      await Promise.all([predictor.dispose(), vectors.dispose(), commonsense.dispose(), excerpts?.dispose()]);
    },
  };
}
