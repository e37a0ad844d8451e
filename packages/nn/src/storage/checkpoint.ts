// A checkpoint is a folder: config.json, weights.safetensors, and any files that the model adds, such as a vocabulary.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readJsonFile, validate, writeFileAtomic } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import { namedArrays } from "@kec/runtime";
import { z } from "zod";
import { quantise } from "./quantise.js";
import { writeSafetensors } from "./safetensors.js";
import { fillWeights, readWeights } from "./weights.js";

const CONFIG = "config.json";
const WEIGHTS = "weights.safetensors";

export interface CheckpointFormat<Config> {
  /** Such as "kec-causes". */
  name: string;
  version: number;
  schema: z.ZodType<Config>;
}

export interface SaveOptions {
  /** More files for the folder, by name. */
  files?: Record<string, string | Uint8Array>;
  /** Store large matrices as int8, for a model that ships in a package. */
  quantised?: boolean;
}

/**
 * Each file is replaced atomically, and the config comes last, so a folder with a config is whole.
 * A training run may save better weights under the same config at any time; keep whatever it learns among the weights.
 */
export async function saveCheckpoint<Config>(
  folder: string,
  format: CheckpointFormat<Config>,
  config: Config,
  weights: unknown,
  { files = {}, quantised = false }: SaveOptions = {},
): Promise<void> {
  for (const [name, contents] of Object.entries(files)) await writeFileAtomic(join(folder, name), contents);
  const arrays = namedArrays(weights);
  await writeSafetensors(join(folder, WEIGHTS), quantised ? quantise(arrays) : arrays);
  await writeFileAtomic(
    join(folder, CONFIG),
    `${JSON.stringify({ format: format.name, version: format.version, ...config }, null, 2)}\n`,
  );
}

export async function readCheckpointConfig<Config>(
  folder: string,
  { name, version, schema }: CheckpointFormat<Config>,
): Promise<Config> {
  const path = join(folder, CONFIG);
  if (!existsSync(path)) {
    const found = existsSync(folder) ? `it has no ${CONFIG}` : "there is no such folder";
    throw new InputError(
      "NO_CHECKPOINT",
      `${folder} is not a model: ${found}. Give a folder in which training has finished an epoch.`,
    );
  }
  const {
    format,
    version: stored,
    ...config
  } = await readJsonFile(path, z.looseObject({ format: z.string().optional(), version: z.number().optional() }));
  if (format !== name) {
    throw new InputError(
      "WRONG_CHECKPOINT",
      `${path}: this is ${format ? `a "${format}" model` : "not one of our models"}. Give a "${name}" model.`,
    );
  }
  if (stored !== version) {
    throw new InputError(
      "CHECKPOINT_VERSION",
      `${path}: the format's version is ${stored}, but this release reads ${version}. Upgrade kec.`,
    );
  }
  return validate(schema, config, path);
}

/** `template` gives the names and shapes: build it from the config with `SHAPES_ONLY`. */
export async function readCheckpointWeights<Weights>(folder: string, template: Weights): Promise<Weights> {
  const path = join(folder, WEIGHTS);
  return fillWeights(template, await readWeights(path), path);
}
