import type { SettingsInput } from "@kec/causes";
import { FOLDS, foldOf } from "../reproduce/folds.js";
import { testModel } from "../reproduce/graph-model.js";
import type { Job, Outcome, Row } from "../reproduce/job.js";
import { MINI_LM, ROBERTA } from "../reproduce/scales.js";
import { type Built, buildBase, type Recipe } from "./recipe.js";

function outcomeOf({ scale }: Job, recipe: Recipe, { history, stages }: Built): Outcome {
  return {
    config: { ...recipe, stages },
    encoder: scale.encoder ?? recipe.encoder,
    tuned: Boolean(recipe.adapters),
    history,
  };
}

/** The seed picks the quarter of train and dev that is held out. Test is not read. */
function crossValidated(recipe: Recipe): Row["run"] {
  return async (job) => {
    const fold = { ...job, data: { ...job.data, ...foldOf([...job.data.train, ...job.data.dev], job.seed - 1) } };
    return outcomeOf(job, recipe, await buildBase(fold, recipe));
  };
}

function ideaRows(
  start: Recipe,
  folds: number,
  ideas: [name: string, title: string, change: Partial<Recipe>][],
): Row[] {
  return ideas.map(([name, title, change]) => ({
    name: `idea-${name}`,
    title,
    seeds: folds,
    run: crossValidated({ ...start, ...change }),
  }));
}

const SMALL: Recipe = { encoder: MINI_LM, passageTokens: 0, also: [], knowledge: "none" };
const longer = (network: SettingsInput["network"]): Partial<Recipe> => ({
  network: { network, training: { epochs: 6 } },
});

export const NETWORK_IDEAS: readonly Row[] = ideaRows({ ...SMALL, ...longer({}) }, FOLDS, [
  ["small", "One layer of 128, with pair embeddings", {}],
  [
    "no-pair-embeddings",
    "Without distance, speaker and emotion embeddings in the scorer",
    longer({ pairFeatureWidth: 0 }),
  ],
  ["deeper", "Two layers, and a window of 4", longer({ layers: 2, window: 4 })],
  ["dropout", "Input dropout 0.6 rather than 0.4", longer({ inputDropout: 0.6 })],
  ["ecf", "Trained on ECF too", { also: ["ecf"] }],
  ["knowledge", "With the bundled knowledge", { knowledge: "bundled" }],
]);

const ALL_OF_ROBERTA: Recipe = {
  encoder: ROBERTA,
  passageTokens: 256,
  also: [],
  knowledge: "bundled",
  ...longer({ inputDropout: 0.6 }),
};
const NINE_LAYERS: Recipe = { ...ALL_OF_ROBERTA, network: { ...ALL_OF_ROBERTA.network, encoderLayers: 9 } };
const KEC_BASE: Recipe = { ...NINE_LAYERS, network: { ...NINE_LAYERS.network, causeTypeWeight: 1 } };
const ADAPTED: Partial<Recipe> = { adapters: { layers: 6, epochs: 3 } };

/** Tuning takes minutes, so only half of the folds run. */
export const ENCODER_IDEAS: readonly Row[] = ideaRows(SMALL, FOLDS / 2, [
  ["alone", "Adapters, each turn encoded alone", ADAPTED],
  ["passages", "Adapters, each turn encoded after its history", { ...ADAPTED, passageTokens: 256 }],
  ["roberta", "After its history, with knowledge: 12 layers", ALL_OF_ROBERTA],
  ["roberta-9", "After its history, with knowledge: the lowest 9 layers", NINE_LAYERS],
  [
    "more-data",
    "The same, also on ECF and chats, and then on causes alone",
    { ...NINE_LAYERS, also: ["ecf", "chats"], causeEpochs: 3 },
  ],
]);

export const LOSS_IDEAS: readonly Row[] = ideaRows(NINE_LAYERS, FOLDS, [
  ["pairs", "Learning the pairs and the emotions", {}],
  ["cause-types", "Learning the cause types too", KEC_BASE],
]);

function tested(recipe: Recipe): Row["run"] {
  return async (job) => {
    const built = await buildBase(job, recipe);
    return {
      ...outcomeOf(job, recipe, built),
      ...(await testModel(job, built.folder, { iemocap: true, predictEmotions: true })),
    };
  };
}

export const BASE_ROWS: readonly Row[] = [
  { name: "kec-base", title: "**kec-base**", seeds: 3, run: tested(KEC_BASE) },
  { name: "kec-base-no-types", title: "Without cause types", seeds: 3, run: tested(NINE_LAYERS) },
  {
    ...{ name: "kec-base-adapters", title: "Without them, on all 12 layers, with adapters on the top 8", seeds: 1 },
    run: tested({ ...ALL_OF_ROBERTA, adapters: { layers: 8, epochs: 2 } }),
  },
];
