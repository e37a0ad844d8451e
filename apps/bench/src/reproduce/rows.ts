// Every row of the grid.
import type { SettingsInput } from "@kec/causes";
import { type KnowledgeSource, openKnowledgeSource } from "@kec/comet-client";
import type { LabelledConversation } from "@kec/reccon-data";
import { BASE_ROWS, ENCODER_IDEAS, LOSS_IDEAS, NETWORK_IDEAS } from "../base/rows.js";
import { alternatingSides } from "./baselines/alternating-sides.js";
import { runEntail } from "./baselines/entail.js";
import { kag } from "./baselines/kag.js";
import { skaig } from "./baselines/skaig.js";
import { runGraphModel, type Tests } from "./graph-model.js";
import type { Corpora, Job, Outcome, Row } from "./job.js";

const NO_KNOWLEDGE_UNITS = { contextualKnowledgeUnit: false, selfLoopKnowledgeUnit: false };
const KEC: SettingsInput = { knowledge: "authors" };
const DAG_ERC: SettingsInput = { knowledge: "none", network: NO_KNOWLEDGE_UNITS };
const BASELINE_WINDOW = 10;
export const WINDOWS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function graph(settings: SettingsInput, tests?: Tests | false): Row["run"] {
  return (job) => runGraphModel(job, settings, tests);
}

/** A model that is not told the emotions must learn which turns have none. */
function withoutEmotions({ knowledge, network }: SettingsInput): Row["run"] {
  return graph({ knowledge, protocol: "all-pairs", network: { ...network, emotionWidth: 0 } });
}

function onTop1(run: (job: Job, source: KnowledgeSource) => Promise<Outcome>): Row["run"] {
  return async (job) => {
    const source = await openKnowledgeSource("top1");
    return run(job, source).finally(() => source.dispose());
  };
}

/** Keeps of each turn's text only its length and whether it asks a question. */
function withoutWords({ turns, ...rest }: LabelledConversation): LabelledConversation {
  const shape = (text: string): string =>
    `${Math.min(30, text.match(/\p{L}+/gu)?.length ?? 0)} words${text.includes("?") ? "?" : "."}`;
  return { ...rest, turns: turns.map((turn) => ({ ...turn, text: shape(turn.text) })) };
}

function runWordless(job: Job): Promise<Outcome> {
  const data = Object.fromEntries(Object.entries(job.data).map(([name, part]) => [name, part.map(withoutWords)]));
  const network = { ...NO_KNOWLEDGE_UNITS, width: 128, layers: 1, pairFeatureWidth: 32 };
  const settings: SettingsInput = { ...DAG_ERC, preset: "frozen", network, training: { learningRate: 1e-3 } };
  return runGraphModel({ ...job, data: data as Corpora }, settings, { iemocap: true });
}

/** In the order in which they run: the cheap rows first. */
export const ROWS: readonly Row[] = [
  { name: "kec", title: "KEC", seeds: 5, paper: [66.76, 81.25], run: graph(KEC) },
  { name: "dag-erc", title: "DAG-ERC", seeds: 5, paper: [63.56, 79.44], run: graph(DAG_ERC, { iemocap: true }) },
  { name: "no-words", title: "No words", seeds: 3, run: runWordless },
  {
    ...{ name: "skaig", title: "SKAIG", seeds: 3, paper: [63.15, 79.21] },
    run: onTop1((job, source) =>
      runGraphModel(job, { knowledge: "top1", network: { window: BASELINE_WINDOW } }, { components: skaig(source) }),
    ),
  },
  {
    ...{ name: "kag", title: "KAG", seeds: 3, paper: [55.52, 75.02] },
    run: async (job) =>
      runGraphModel(
        job,
        { knowledge: "none", network: { window: BASELINE_WINDOW, layers: 1 } },
        { components: await kag() },
      ),
  },
  {
    ...{ name: "no-contextual-unit", title: "− contextual knowledge unit", seeds: 3, paper: [64.93, 80.25] },
    run: graph({ ...KEC, network: { contextualKnowledgeUnit: false } }),
  },
  {
    ...{ name: "no-self-loop-unit", title: "− self-loop knowledge unit", seeds: 3, paper: [65.0, 80.21] },
    run: graph({ ...KEC, network: { selfLoopKnowledgeUnit: false } }),
  },
  { name: "no-emotions", title: "− emotion embeddings", seeds: 3, paper: [63.19, 79.35], run: withoutEmotions(KEC) },
  {
    ...{
      name: "no-emotions-or-knowledge",
      title: "− emotion embeddings and knowledge",
      seeds: 3,
      paper: [46.66, 69.9],
    },
    run: withoutEmotions(DAG_ERC),
  },
  {
    ...{
      name: "knowledge-in-message",
      title: "Knowledge added to the message (section 5.1)",
      seeds: 3,
      paper: [65.24, 80.38],
    },
    run: graph({ ...KEC, network: { ...NO_KNOWLEDGE_UNITS, knowledgeInMessage: true } }),
  },
  { name: "top1", title: "KEC, top-1 knowledge", seeds: 3, run: graph({ knowledge: "top1" }, { iemocap: true }) },
  {
    ...{ name: "top1-no-neutral", title: "− neutral knowledge, top-1", seeds: 3, paper: [65.8, 80.67] },
    run: graph({ knowledge: "top1", neutralKnowledge: false }),
  },
  {
    ...{ name: "top1-alternating", title: "KEC, top-1 knowledge, the authors' sides", seeds: 3 },
    run: onTop1(async (job, source) => {
      const components = await alternatingSides([...job.data.train, ...job.data.dev, ...job.data.test], source);
      return runGraphModel(job, { knowledge: "top1" }, { components });
    }),
  },
  ...WINDOWS.map((window) => ({
    ...{ name: `window-${window}`, title: `Window ${window}`, seeds: 1 },
    run: graph({ ...KEC, network: { window } }, false),
  })),
  { name: "bundled", title: "KEC, bundled knowledge", seeds: 3, run: graph({ knowledge: "bundled" }) },
  ...NETWORK_IDEAS,
  ...ENCODER_IDEAS,
  ...LOSS_IDEAS,
  ...BASE_ROWS,
  { name: "entail", title: "Entail", seeds: 1, paper: [58.59, 76.66], run: (job) => runEntail(job, false) },
  { name: "adapted", title: "Adapted", seeds: 1, paper: [62.47, 79.07], run: (job) => runEntail(job, true) },
  {
    ...{ name: "kec-fine-tuned", title: "KEC, the paper's recipe for 20 epochs", seeds: 1, paper: [66.76, 81.25] },
    run: graph({ preset: "paper", training: { epochs: 20 } }),
  },
];
