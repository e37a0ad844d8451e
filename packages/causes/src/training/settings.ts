import { readJsonFile, validate } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import { TRAINING_SETTINGS, type TrainingSettings } from "@kec/nn";
import { z } from "zod";
import { AUTHORS_EDGES } from "../graph/commonsense.js";
import { ARCHITECTURE_FIELDS, type Architecture, chooseKnowledge } from "../model/config.js";
import { PRESETS, type Preset } from "./presets.js";

export interface Settings extends Architecture {
  /** A BERT or RoBERTa model on the hub, or its folder. */
  encoder: string;
  /** Keeps only this many of its layers, from the bottom. A model to start from keeps its own. */
  encoderLayers?: number;
  /** How many of the encoder's top layers to train: 0 freezes it, and "all" trains its embeddings too. */
  tune: number | "all";
  /** Above 0, those layers stay frozen and get low-rank adapters, so a model on a hub encoder stays small. */
  adapterRank: number;
  encoderLearningRate: number;
  /** Conversations in a batch. */
  batchSize: number;
  /** Whose pairs are trained on: every turn's, as in the paper, or only emotional turns'. */
  protocol: "all-pairs" | "emotional";
  /** Fits probabilities and the threshold on dev. The paper cuts raw ones at 0.5. */
  calibrate: boolean;
  /** The weight of the emotion loss beside the cause loss. 0 leaves the recogniser as it is. */
  emotionWeight: number;
  /** The weight of a side task's loss: whether a turn's causes are in itself, in another speaker's turns or in its own speaker's. */
  causeTypeWeight: number;
  training: TrainingSettings;
}

/** Any settings, over those of a preset. This is also the shape of a config file. */
export type SettingsInput = Partial<Omit<Settings, "network" | "training">> & {
  preset?: Preset;
  network?: Partial<Settings["network"]>;
  training?: Partial<TrainingSettings>;
};

const SETTINGS: z.ZodType<Settings> = z.strictObject({
  ...ARCHITECTURE_FIELDS,
  encoder: z.string().default("FacebookAI/roberta-base"),
  encoderLayers: z.int().min(1).optional(),
  tune: z.union([z.int().min(0), z.literal("all")], 'Give a number of layers, or "all"').default(0),
  adapterRank: z.int().min(0).default(0),
  encoderLearningRate: z.number().positive().default(3e-5),
  batchSize: z.int().min(1).default(8),
  protocol: z.enum(["all-pairs", "emotional"]).default("emotional"),
  calibrate: z.boolean().default(true),
  emotionWeight: z.number().min(0).default(1),
  causeTypeWeight: z.number().min(0).default(0),
  training: TRAINING_SETTINGS.prefault({}),
});

function defined(fields: object = {}): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** Later layers win, setting by setting. */
export function mergeSettings(...layers: SettingsInput[]): SettingsInput {
  const merged = (pick: (layer: SettingsInput) => object | undefined): object =>
    Object.assign({}, ...layers.map((layer) => defined(pick(layer))));
  return {
    ...merged((layer) => layer),
    network: merged(({ network }) => network),
    training: merged(({ training }) => training),
  };
}

/** `inherited` is the architecture of a model to start from. `where` starts the message for a wrong setting. */
export function resolveSettings(
  given: SettingsInput,
  inherited?: Architecture,
  where: string = "The settings",
): Settings {
  const { preset = inherited ? "mini" : "frozen", ...own } = given;
  const name = validate(z.enum(Object.keys(PRESETS) as Preset[]), preset, `${where}, field preset`);
  const base = inherited ? { ...inherited, knowledge: chooseKnowledge(own.knowledge, inherited) } : {};
  const settings = validate(SETTINGS, mergeSettings(PRESETS[name], base, own), where);
  if (settings.knowledge === AUTHORS_EDGES && !settings.neutralKnowledge) {
    throw new InputError(
      "BAD_SETTINGS",
      `${where}: the authors' edges always include neutral knowledge. Choose another source, such as top1.`,
    );
  }
  return settings;
}

/** Reads a JSON config file, and names the file in any error. */
export async function readSettings(path: string): Promise<SettingsInput> {
  const section = z.looseObject({}).optional();
  const given: SettingsInput = await readJsonFile(path, z.looseObject({ network: section, training: section }));
  resolveSettings(given, undefined, path);
  return given;
}
