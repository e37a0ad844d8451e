import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { createRandom, EMOTIONS, InputError } from "@kec/core-graph";
import { initRecogniser, UNCALIBRATED } from "@kec/emotions";
import { type Initialiser, randomInitialiser, SHAPES_ONLY } from "@kec/nn";
import { type NdArray, namedArrays } from "@kec/runtime";
import { type Encoder, initAdapters, loadEncoder } from "@kec/transformer";
import { ARCHITECTURE_FIELDS, type Architecture } from "../model/config.js";
import { lowerLayers } from "../model/encoding.js";
import { type Model, type NamedComponents, networkOf } from "../model/model.js";
import { rowAt, stackRows } from "../text/table.js";
import { RAW_PROBABILITIES } from "./calibration.js";
import type { Settings } from "./settings.js";

/** The mean word vector of each emotion's name. The paper takes them from the MLM head, which shares this table. */
function emotionVectors({ tokenizer, weights, config }: Encoder): NdArray {
  const vectors = EMOTIONS.map((emotion) => {
    const rows = tokenizer.wordIds(emotion).map((id) => rowAt(weights.embeddings.words, id));
    return Float32Array.from(
      { length: config.width },
      (_, at) => rows.reduce((sum, row) => sum + row[at], 0) / rows.length,
    );
  });
  return { ...stackRows(vectors, "emotions"), axes: undefined };
}

function shapesOf(weights: unknown): unknown {
  return [...namedArrays(weights)].map(([path, { shape }]) => [path, shape]);
}

function adaptedLayers({ config }: Encoder, { tune, adapterRank }: Settings): number {
  return adapterRank === 0 ? 0 : tune === "all" ? config.layers : tune;
}

function newAdapters(init: Initialiser, encoder: Encoder, settings: Settings): Model["adapters"] {
  return Array.from({ length: adaptedLayers(encoder, settings) }, () =>
    initAdapters(init, encoder.weights.layers[0], settings.adapterRank),
  );
}

function keptAdapters({ encoder, adapters }: Model, settings: Settings): Model["adapters"] {
  const [rank] = adapters[0].query.down.shape;
  const same = settings.adapterRank === rank && adaptedLayers(encoder, settings) === adapters.length;
  if (same || adaptedLayers(encoder, settings) === 0) return adapters;
  throw new InputError(
    "BAD_SETTINGS",
    `The model to start from has other adapters. Set tune to ${adapters.length} and adapterRank to ${rank}, or tune to 0.`,
  );
}

/** Takes from `base` its encoder, its recogniser, and its network if that has the shapes that the settings ask for. */
export async function initialModel(
  settings: Settings,
  english: boolean,
  base?: Model,
  components?: NamedComponents,
): Promise<Model> {
  const fields = Object.keys(ARCHITECTURE_FIELDS) as (keyof Architecture)[];
  const architecture = Object.fromEntries(fields.map((field) => [field, settings[field]])) as unknown as Architecture;

  const encoder = base?.encoder ?? lowerLayers(await loadEncoder(settings.encoder), settings.encoderLayers);
  const { width, layers } = encoder.config;
  if (settings.tune !== "all" && settings.tune > layers) {
    throw new InputError(
      "BAD_SETTINGS",
      `The encoder has ${layers} layers, so its top ${settings.tune} cannot be tuned. Set tune to at most ${layers}, or "all".`,
    );
  }
  const onHub = base ? base.hubEncoder : existsSync(settings.encoder) ? undefined : settings.encoder;
  const init = randomInitialiser(createRandom(settings.training.seed));
  const [network, vectors] = [networkOf({ architecture, components }), emotionVectors(encoder)];
  const fits = base && isDeepStrictEqual(shapesOf(base.network), shapesOf(network.init(SHAPES_ONLY, vectors)));
  return {
    ...{ architecture, english, encoder, components },
    hubEncoder: settings.tune === 0 || settings.adapterRank > 0 ? onHub : undefined,
    scaling: base?.scaling ?? { mean: init.constant([width], 0), scale: init.constant([width], 1) },
    network: fits ? base.network : network.init(init, vectors),
    recogniser: settings.recogniser ? (base?.recogniser ?? initRecogniser(init, width)) : undefined,
    adapters: base?.adapters.length ? keptAdapters(base, settings) : newAdapters(init, encoder, settings),
    causeCalibration: RAW_PROBABILITIES,
    emotionCalibration: base?.emotionCalibration ?? UNCALIBRATED,
  };
}
