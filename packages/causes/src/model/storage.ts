import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { EMOTIONS, InputError, messageOf } from "@kec/core-graph";
import { initRecogniser } from "@kec/emotions";
import {
  type CheckpointFormat,
  readCheckpointConfig,
  readCheckpointWeights,
  SHAPES_ONLY,
  saveCheckpoint,
} from "@kec/nn";
import { floats, type NdArray, namedArrays } from "@kec/runtime";
import {
  createTokenizer,
  ENCODER_CONFIG,
  type Encoder,
  type EncoderConfig,
  initAdapters,
  initEncoder,
  loadEncoder,
  type Tokenizer,
} from "@kec/transformer";
import { z } from "zod";
import { SLOTS } from "../excerpts/features.js";
import { ARCHITECTURE_FIELDS, type Architecture } from "./config.js";
import { lowerLayers } from "./encoding.js";
import { type Model, type NamedComponents, networkOf } from "./model.js";

export const DEFAULT_MODEL = "kec-mini";
/** Each has its weights in the package @kec/model-NAME. */
const NAMED_MODELS: readonly string[] = [DEFAULT_MODEL, "kec-base"];
const TOKENIZER = "tokenizer.json";

interface StoredConfig {
  architecture: Architecture;
  english: boolean;
  encoder: EncoderConfig;
  hubEncoder?: { name: string; checksum: number };
  adapters?: { layers: number; rank: number };
  excerptPicker?: boolean;
  components?: string;
}

const FORMAT: CheckpointFormat<StoredConfig> = {
  name: "kec-causes",
  version: 1,
  schema: z.strictObject({
    architecture: z.strictObject(ARCHITECTURE_FIELDS),
    english: z.boolean(),
    encoder: ENCODER_CONFIG,
    hubEncoder: z.strictObject({ name: z.string(), checksum: z.int() }).optional(),
    adapters: z.strictObject({ layers: z.int().min(1), rank: z.int().min(1) }).optional(),
    excerptPicker: z.boolean().optional(),
    components: z.string().optional(),
  }),
};

const checksums: WeakMap<object, number> = new WeakMap();

/** Identifies weights that are not being trained. */
export function checksumOf(weights: object): number {
  const checksum =
    checksums.get(weights) ?? [...namedArrays(weights).values()].reduce((sum, { data }) => crc32(data, sum), 0);
  checksums.set(weights, checksum);
  return checksum;
}

export async function saveModel(
  folder: string,
  model: Model,
  { quantised = false }: { quantised?: boolean } = {},
): Promise<void> {
  const {
    architecture,
    english,
    encoder,
    hubEncoder,
    adapters,
    scaling,
    network,
    recogniser,
    excerptPicker,
    causeCalibration,
    emotionCalibration,
  } = model;
  const config: StoredConfig = {
    architecture,
    english,
    encoder: encoder.config,
    hubEncoder: hubEncoder === undefined ? undefined : { name: hubEncoder, checksum: checksumOf(encoder.weights) },
    adapters: adapters[0] && { layers: adapters.length, rank: adapters[0].query.down.shape[0] },
    excerptPicker: excerptPicker && true,
    components: model.components?.name,
  };
  const calibration = {
    causes: floats([causeCalibration.slope, causeCalibration.intercept, causeCalibration.threshold]),
    emotions: floats([emotionCalibration.temperature, ...emotionCalibration.offsets]),
  };
  const weights = {
    encoder: hubEncoder ? undefined : encoder.weights,
    adapters,
    scaling,
    network,
    recogniser,
    excerptPicker,
    calibration,
  };
  await saveCheckpoint(folder, FORMAT, config, weights, {
    quantised,
    files: hubEncoder ? {} : { [TOKENIZER]: encoder.tokenizer.json },
  });
}

function folderOf(name: string): string {
  if (!NAMED_MODELS.includes(name) || existsSync(join(name, "config.json"))) return name;
  return join(dirname(createRequire(import.meta.url).resolve(`@kec/model-${name}/package.json`)), "model");
}

async function readTokenizer(folder: string, config: EncoderConfig): Promise<Tokenizer> {
  const path = join(folder, TOKENIZER);
  try {
    return createTokenizer(await readFile(path, "utf8"), config);
  } catch (error) {
    throw new InputError(
      "DAMAGED_TOKENIZER",
      `${path}: cannot read the tokenizer (${messageOf(error)}). Restore the file from a copy.`,
      { cause: error },
    );
  }
}

async function loadHubEncoder(
  folder: string,
  { name, checksum }: NonNullable<StoredConfig["hubEncoder"]>,
  layers: number,
): Promise<Encoder> {
  const encoder = lowerLayers(await loadEncoder(name), layers);
  if (checksumOf(encoder.weights) === checksum) return encoder;
  throw new InputError(
    "ENCODER_CHANGED",
    `${folder}: ${name} no longer has the weights that this model was trained on. In config.json, give hubEncoder.name as ${name}@REVISION.`,
  );
}

/** `name` is "kec-mini", "kec-base" or a checkpoint's folder. */
export async function loadModel(name: string = DEFAULT_MODEL, components?: NamedComponents): Promise<Model> {
  const folder = folderOf(name);
  const { architecture, english, hubEncoder, ...config } = await readCheckpointConfig(folder, FORMAT);
  if (config.components !== components?.name) {
    const needed =
      config.components === undefined ? "no custom components" : `the custom components "${config.components}"`;
    throw new InputError(
      "WRONG_COMPONENTS",
      `${folder} was trained with ${needed}. Load it in code, with the same \`components\` as in training.`,
    );
  }
  const shaped = (...shape: number[]): NdArray => SHAPES_ONLY.constant(shape, 0);
  const { width } = config.encoder;
  const encoderShapes = initEncoder(SHAPES_ONLY, config.encoder);
  const { layers = 0, rank = 0 } = config.adapters ?? {};
  const {
    encoder: ownEncoder,
    calibration,
    ...weights
  } = await readCheckpointWeights(folder, {
    encoder: hubEncoder ? undefined : encoderShapes,
    adapters: Array.from({ length: layers }, () => initAdapters(SHAPES_ONLY, encoderShapes.layers[0], rank)),
    scaling: { mean: shaped(width), scale: shaped(width) },
    network: networkOf({ architecture, components }).init(SHAPES_ONLY, shaped(EMOTIONS.length, width)),
    recogniser: architecture.recogniser ? initRecogniser(SHAPES_ONLY, width) : undefined,
    excerptPicker: config.excerptPicker ? shaped(SLOTS) : undefined,
    calibration: { causes: shaped(3), emotions: shaped(1 + EMOTIONS.length) },
  });
  const encoder = hubEncoder
    ? await loadHubEncoder(folder, hubEncoder, config.encoder.layers)
    : {
        config: config.encoder,
        tokenizer: await readTokenizer(folder, config.encoder),
        weights: ownEncoder as Encoder["weights"],
      };
  const [slope, intercept, threshold] = calibration.causes.data;
  const [temperature, ...offsets] = calibration.emotions.data;
  return {
    ...{ architecture, english, encoder, components, ...weights },
    hubEncoder: hubEncoder?.name,
    causeCalibration: { slope, intercept, threshold },
    emotionCalibration: { temperature, offsets },
  };
}
