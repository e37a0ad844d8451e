import { createRandom, shuffled } from "@kec/core-graph";
import { withoutOverlap } from "@kec/reccon-data";
import { testModel } from "../reproduce/graph-model.js";
import type { Job, Outcome, Row } from "../reproduce/job.js";
import { MINI_LM, ROBERTA } from "../reproduce/scales.js";
import { type Built, buildBase, type Recipe } from "./recipe.js";

const FOLDS = 4;
/** Two cores allow only some of the folds. */
const FOLDS_RUN = 2;

function outcomeOf({ scale }: Job, recipe: Recipe, { history, stages }: Built): Outcome {
  return { config: { ...recipe, stages }, encoder: scale.encoder ?? recipe.encoder, tuned: true, history };
}

/** The seed picks the quarter of train and dev that is held out. Test is not read. */
function crossValidated(recipe: Recipe): Row["run"] {
  return async (job) => {
    const all = shuffled([...job.data.train, ...job.data.dev], createRandom(0));
    const dev = all.filter((_, at) => at % FOLDS === (job.seed - 1) % FOLDS);
    const fold = { ...job, data: { ...job.data, train: withoutOverlap(all, dev), dev } };
    return outcomeOf(job, recipe, await buildBase(fold, recipe));
  };
}

const SMALL: Recipe = { encoder: MINI_LM, passageTokens: 0, adaptedLayers: 6, ecf: false, knowledge: false };
const IDEAS: [name: string, title: string, change: Partial<Recipe>][] = [
  ["alone", "Each turn encoded alone", {}],
  ["passages", "Each turn encoded after its history", { passageTokens: 256 }],
];

export const IDEA_ROWS: readonly Row[] = IDEAS.map(([name, title, change]) => ({
  ...{ name: `idea-${name}`, title, seeds: FOLDS_RUN },
  run: crossValidated({ ...SMALL, ...change }),
}));

const KEC_BASE: Recipe = { encoder: ROBERTA, passageTokens: 256, adaptedLayers: 8, ecf: false, knowledge: true };

export const KEC_BASE_ROW: Row = {
  ...{ name: "kec-base", title: "kec-base", seeds: 3 },
  async run(job) {
    const built = await buildBase(job, KEC_BASE);
    return {
      ...outcomeOf(job, KEC_BASE, built),
      ...(await testModel(job, built.folder, { iemocap: true, predictEmotions: true })),
    };
  },
};
