// kec-base and its variants: train the network on the frozen encoder, and then perhaps go on in other ways.
import { join } from "node:path";
import { loadModel, mergeSettings, type SettingsInput, saveModel, trainModel } from "@kec/causes";
import type { EpochReport } from "@kec/nn";
import { settingsFor } from "../reproduce/graph-model.js";
import type { Job } from "../reproduce/job.js";

export interface Recipe {
  encoder: string;
  passageTokens: number;
  /** Over the first stage's settings. */
  network?: SettingsInput;
  /** The second stage, if there is one: how many of the top layers get adapters, and for how long. */
  adapters?: { layers: number; epochs: number };
  /** What it trains on beside RECCON-DD. */
  also: ("ecf" | "chats")[];
  /** Epochs of a last stage on causes alone, so that the emotions' noisy dev score does not choose the network. */
  causeEpochs?: number;
  /** A knowledge source. */
  knowledge: string;
}

export interface Built {
  folder: string;
  /** The last stage's. */
  history: EpochReport[];
  stages: Record<string, SettingsInput>;
}

const SHARED: SettingsInput = {
  preset: "mini",
  tune: 0,
  emotionWeight: 0.5,
  training: { averaging: 0.99 },
};

function stagesOf({ encoder, passageTokens, network = {}, adapters, knowledge, causeEpochs }: Recipe): Built["stages"] {
  return {
    network: mergeSettings(
      {
        encoder,
        passageTokens,
        knowledge,
        network: { inputDropout: 0.4, dropout: 0.2 },
        training: { epochs: 3 },
      },
      network,
    ),
    ...(adapters && {
      adapters: {
        ...{ tune: adapters.layers, adapterRank: 16, encoderLearningRate: 1e-3, batchSize: 4 },
        training: { epochs: adapters.epochs, learningRate: 5e-4 },
      },
    }),
    ...(causeEpochs && {
      causes: { emotionWeight: 0, training: { epochs: causeEpochs, learningRate: 5e-4, averaging: 0.995 } },
    }),
  };
}

/** Each stage resumes, or is skipped, from what it left in the job's folder. */
export async function buildBase(job: Job, recipe: Recipe): Promise<Built> {
  const { data, work, scale, onProgress } = job;
  const sized = scale.encoder
    ? { ...recipe, encoder: scale.encoder, adapters: recipe.adapters && { layers: 1, epochs: 1 } }
    : recipe;
  const train = [...data.train, ...recipe.also.flatMap((corpus) => data[corpus])];
  const built: Built = { folder: "", history: [], stages: {} };
  for (const [stage, own] of Object.entries(stagesOf(sized))) {
    const [from, out] = [built.folder || undefined, join(work, stage)];
    const settings = settingsFor(job, mergeSettings(SHARED, own));
    const history = await trainModel({ train, dev: data.dev, settings, from, out, onProgress });
    Object.assign(built, { folder: out, history, stages: { ...built.stages, [stage]: settings } });
  }
  // What is scored is what ships.
  const folder = join(work, "model");
  await saveModel(folder, await loadModel(built.folder), { quantised: true });
  return { ...built, folder };
}
