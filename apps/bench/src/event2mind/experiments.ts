// The runs behind the tables of docs/event2mind.md.
import { createRandom, shuffled } from "@kec/core-graph";
import type { EventRow, EventSplit, InstanceMode, Language } from "@kec/event2mind";

export interface Experiment {
  name: string;
  language: Language;
  mode: InstanceMode;
  trainOn: EventSplit;
  /** Which of that split's rows to train on; all by default. */
  select?(rows: EventRow[]): EventRow[];
  /** The first chooses the epoch. Only final models are scored on test. */
  scoreOn: EventSplit[];
  /** The name of a set of word vectors. */
  vectors?: string;
  config: object;
  /** Also scores test with each answer counted once. */
  answersOnce?: boolean;
}

export const ENGLISH_SIZES = ["all", "30k", "20k", "5k"] as const;
export const CELLS = ["gru", "lstm"] as const;
export const LEARNT = "learnt";
export const NAVEC = "navec";

/** The runs whose weights ship, as int8. */
export const BUNDLED: Readonly<Record<Language, string>> = { en: "en-all", ru: "ru-navec-gru" };

const ENGLISH_EPOCHS = { all: 6, "30k": 6, "20k": 7, "5k": 10 };

function english(size: (typeof ENGLISH_SIZES)[number]): Experiment {
  const run: Experiment = {
    name: `en-${size}`,
    language: "en",
    mode: "normal",
    trainOn: "train",
    scoreOn: ["dev"],
    config: { minCount: 3, network: { stateDropout: 0.25 }, training: { epochs: ENGLISH_EPOCHS[size] } },
  };
  if (size === "all") return run;
  return { ...run, select: (rows) => shuffled(rows, createRandom(1)).slice(0, 1000 * Number.parseInt(size, 10)) };
}

function russian(vectors: string, cell: (typeof CELLS)[number]): Experiment {
  return {
    name: `ru-${vectors}-${cell}`,
    language: "ru",
    mode: "normal",
    trainOn: "train",
    scoreOn: ["dev"],
    vectors: vectors === LEARNT ? undefined : vectors,
    config: { network: { cell } },
  };
}

/** Most of this dev set's events are in train, so rare words and long training pay here as they do not on new events. */
function inPaperMode(run: Experiment): Experiment {
  // Learnt embeddings overfit in so long a run, unless they decay.
  const training = { epochs: 14, learningRate: 0.01, weightDecay: run.vectors ? 0 : 0.3 };
  return {
    ...run,
    name: `${run.name}-filler`,
    mode: "filler",
    trainOn: "paper-train",
    scoreOn: ["paper-dev"],
    config: { ...run.config, sourceMinCount: 1, training },
  };
}

function classifier(language: Language, network: object): Experiment {
  const config = { kind: "classifier", network };
  return {
    name: `${language}-classifier`,
    language,
    mode: "normal",
    trainOn: "train",
    scoreOn: ["dev", "test"],
    config,
  };
}

/** `vectorSets` are those to try beside navec and learnt embeddings. */
export function experiments(vectorSets: readonly string[]): Experiment[] {
  const grid = [...new Set([NAVEC, LEARNT, ...vectorSets])].flatMap((vectors) =>
    CELLS.map((cell) => russian(vectors, cell)),
  );
  return [
    ...ENGLISH_SIZES.map(english),
    ...grid,
    ...grid.map(inPaperMode),
    {
      ...russian(NAVEC, "gru"),
      name: "ru-translated",
      select: (rows) => rows.filter(({ source }) => source === "rocstory"),
    },
    { ...classifier("en", { encoder: "sentence-transformers/all-distilroberta-v1" }), answersOnce: true },
    classifier("ru", { encoder: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2" }),
  ];
}
