import { join } from "node:path";
import { BEAMS, byRelation, turnWords } from "@kec/comet-client";
import type { Relation } from "@kec/core-graph";
import {
  buildVocabulary,
  createGenerator,
  createSeq2Seq,
  type Seq2Seq,
  saveSeq2Seq,
  trainSeq2Seq,
  Vocabulary,
} from "@kec/event2mind";
import { type EpochReport, openRunFolder, type Progress } from "@kec/nn";
import { atomicEvents, cometTurns, type LabelledText, unlabelledTurns } from "./data.js";
import { distil } from "./distil.js";
import { openFeatures } from "./features.js";
import { type HitRates, hitRates } from "./score.js";
import { principalComponents } from "./word-vectors.js";

/** What the shipped model was built with. */
export const RECIPE = {
  seed: 1,
  encoder: "sentence-transformers/all-MiniLM-L6-v2",
  teacherEpochs: 6,
  atomicWeight: 0.5,
  priorDiscount: 0.5,
  unlabelledTurns: 30_000,
  unlabelledWords: { least: 3, most: 20 },
  network: { sourceEmbedding: 128, targetEmbedding: 48, width: 80, dropout: 0.1, maxSteps: 9 },
  training: { epochs: 6, learningRate: 0.008, warmup: 0.03, schedule: "linear", clipNorm: 5 },
} as const;

export interface TrainingOptions {
  onEpoch(report: EpochReport): Promise<void>;
  onProgress(progress: Progress): void;
}

export interface TrainingResult {
  recipe: typeof RECIPE;
  texts: Record<"comet" | "atomic" | "unlabelled", number>;
  teacherOnDev: HitRates;
  epochs: EpochReport[];
}

function isShortTurn(text: string): boolean {
  const { length } = turnWords(text).words;
  return length >= RECIPE.unlabelledWords.least && length <= RECIPE.unlabelledWords.most;
}

/** The encoder's whole words join the corpus's, since frozen vectors serve words that training never met. */
function sourceVocabulary(texts: readonly string[], encoderTokens: readonly string[]): Vocabulary {
  const { words } = buildVocabulary(
    texts.map((text) => turnWords(text).words),
    { minCount: 2 },
  );
  return new Vocabulary([...new Set([...words, ...encoderTokens.filter((token) => /^[a-z]+$/.test(token))])]);
}

async function scoreOn(dev: readonly LabelledText[], model: Seq2Seq<Relation>): Promise<HitRates & { score: number }> {
  const generator = createGenerator(model, { beams: BEAMS });
  const generated = await generator.generate(dev.map(({ text }) => turnWords(text).words));
  await generator.dispose();
  const rates = hitRates(
    dev,
    generated.map((beams) => byRelation((name) => beams[name].map(({ tokens }) => tokens.join(" ")))),
  );
  return { ...rates, score: rates.mean };
}

/** Leaves the best epoch on dev in `out`/model. Run again, it resumes. */
export async function trainBundled(out: string, { onEpoch, onProgress }: TrainingOptions): Promise<TrainingResult> {
  const folder = await openRunFolder(out, RECIPE);
  const [comet, dev, atomic, dialogue] = await Promise.all([
    cometTurns("train"),
    cometTurns("dev"),
    atomicEvents(),
    unlabelledTurns(RECIPE.seed),
  ]);
  const unlabelled = dialogue.filter(isShortTurn).slice(0, RECIPE.unlabelledTurns);

  const features = await openFeatures(RECIPE.encoder, join(out, "features"), onProgress);
  const { examples, teacher } = await distil({ comet, atomic, unlabelled, dev }, features, RECIPE);
  const source = sourceVocabulary([...dialogue, ...atomic.map(({ text }) => text)], features.tokens);
  const wordVectors = await features.encode("encoding words", source.words);
  await features.dispose();

  const model = createSeq2Seq(examples, { settings: RECIPE.network, source, seed: RECIPE.seed });
  const { data } = await principalComponents(wordVectors, RECIPE.network.sourceEmbedding);
  // The reserved rows come first, and an unknown word reads as the average one.
  const embedding = model.weights.embedding.data.fill(0);
  embedding.set(data, embedding.length - data.length);

  const epochs = await trainSeq2Seq(model, examples, {
    settings: { ...RECIPE.training, seed: RECIPE.seed },
    freezeEmbedding: true,
    validate: (candidate) => scoreOn(dev, candidate),
    onBest: (best) => saveSeq2Seq(join(out, "model"), best, { quantised: true }),
    folder,
    onEpoch,
    onProgress,
  });
  const texts = { comet: comet.length, atomic: atomic.length, unlabelled: unlabelled.length };
  return { recipe: RECIPE, texts, teacherOnDev: teacher, epochs };
}
