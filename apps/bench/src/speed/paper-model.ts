// The checkpoint that kec and peers/kec.py both run.
import { basename, dirname, join } from "node:path";
import { modelFile } from "@kec/assets";
import { loadModel, type Model, saveModel } from "@kec/causes";
import { createRandom, EMOTIONS, InputError } from "@kec/core-graph";
import { createNetwork, NETWORK_CONFIG, type NetworkConfig } from "@kec/dagnet";
import { UNCALIBRATED } from "@kec/emotions";
import { randomInitialiser } from "@kec/nn";
import { loadEncoder } from "@kec/transformer";
import type { Job, Setting, Side } from "./contest.js";
import type { Dialogue } from "./samples.js";

/** The authors' batch. */
export const BATCH = 4;

export interface PaperJob extends Job<Dialogue[]> {
  model: string;
  /** The folder of the encoder's published files. */
  encoder: string;
  network: NetworkConfig;
  emotions: readonly string[];
}

export interface PaperModel {
  model: Model;
  files: Omit<PaperJob, "rounds">;
  /** Says where they come from. */
  weights: string;
}

export async function untrainedModel(hubEncoder: string, config: NetworkConfig): Promise<Model> {
  const encoder = await loadEncoder(hubEncoder);
  const { width } = encoder.config;
  const init = randomInitialiser(createRandom(1));
  return {
    architecture: {
      ...{ network: config, pooling: "max", normalise: false, passageTokens: 0, words: true },
      ...{ knowledge: "authors", neutralKnowledge: true, lookBack: 64, recogniser: false },
    },
    ...{ english: true, encoder, hubEncoder, adapters: [] },
    scaling: { mean: init.constant([width], 0), scale: init.constant([width], 1) },
    network: createNetwork(config).init(init, init.normal([EMOTIONS.length, width], 1)),
    causeCalibration: { slope: 1, intercept: 0, threshold: 0.5 },
    emotionCalibration: UNCALIBRATED,
  };
}

export async function openPaperModel({ model: given, scratch }: Setting): Promise<PaperModel> {
  const folder = given ?? join(scratch, "untrained");
  const model = given
    ? await loadModel(given)
    : await untrainedModel("FacebookAI/roberta-base", NETWORK_CONFIG.parse({}));
  const { hubEncoder, architecture } = model;
  if (!hubEncoder || architecture.knowledge !== "authors") {
    throw new InputError(
      "BAD_SETTINGS",
      `${folder}: the peer needs a model trained with --preset frozen --knowledge authors. Give one, or leave out --model.`,
    );
  }
  if (!given) await saveModel(folder, model);
  const encoder = dirname(await modelFile(hubEncoder, "config.json"));
  return {
    model,
    files: { model: folder, encoder, network: architecture.network, emotions: EMOTIONS },
    weights: given ? `checkpoint ${basename(given)}` : "seeded random weights above the encoder",
  };
}

export function pytorchSide(task: string, style: "authors" | "tidy", label: string, flopsPerRow?: number): Side {
  return { label, program: { script: "kec.py", args: [task, style] }, flopsPerRow };
}
