import { join } from "node:path";
import { readJsonFile } from "@kec/assets";
import {
  type CheckpointFormat,
  readCheckpointConfig,
  readCheckpointWeights,
  SHAPES_ONLY,
  saveCheckpoint,
} from "@kec/nn";
import type { Host } from "@kec/runtime";
import { z } from "zod";
import { DIMENSIONS } from "../corpus/index.js";
import { Vocabulary } from "../seq2seq/index.js";
import { type ClassifierNetwork, type Heads, initClassifier, mapHeads } from "./network.js";
import { CLASSIFIER_SETTINGS, type ClassifierSettings } from "./settings.js";

export const CLASSES_FILE = "classes.json";

export interface Classifier {
  settings: ClassifierSettings;
  /** A phrase is its tokens, joined by spaces. Every other answer or word falls in the unknown class. */
  classes: Heads<Vocabulary>;
  weights: Host<ClassifierNetwork>;
}

const FORMAT: CheckpointFormat<{ settings: ClassifierSettings; width: number }> = {
  name: "kec-event2mind-classifier",
  version: 1,
  schema: z.strictObject({ settings: CLASSIFIER_SETTINGS, width: z.int().min(1) }),
};

export function saveClassifier(folder: string, { settings, classes, weights }: Classifier): Promise<void> {
  const files = { [CLASSES_FILE]: `${JSON.stringify(mapHeads(classes, ({ words }) => words))}\n` };
  return saveCheckpoint(folder, FORMAT, { settings, width: weights.hidden.weight.shape[1] }, weights, { files });
}

export async function loadClassifier(folder: string): Promise<Classifier> {
  const { settings, width } = await readCheckpointConfig(folder, FORMAT);
  const schema = z.record(z.enum(DIMENSIONS), z.record(z.enum(["phrases", "words"]), z.array(z.string())));
  const classes = mapHeads(await readJsonFile(join(folder, CLASSES_FILE), schema), (list) => new Vocabulary(list));
  const weights = await readCheckpointWeights(folder, initClassifier(SHAPES_ONLY, settings, width, classes));
  return { settings, classes, weights };
}
