// The encoder's vocabulary. Russian has too many forms for a corpus to hold, so an unseen one falls back on its lemma.
import { InputError } from "@kec/core-graph";
import type { Dimension } from "../corpus/index.js";
import { buildVocabulary, createSeq2Seq, type Example, type Seq2Seq, Vocabulary } from "../seq2seq/index.js";
import { isCyrillic } from "../text/language.js";
import { readingsOf } from "../text/morphology.js";
import { type Coverage, readWordVectors } from "../vectors/index.js";
import type { Seq2SeqConfig } from "./config.js";

function lemmasOf(word: string): string[] {
  return isCyrillic(word) ? readingsOf(word).map((reading) => reading.normalize().word.replaceAll("ё", "е")) : [];
}

export function withKnownForms(vocabulary: Vocabulary, words: readonly string[]): string[] {
  return words.map((word) =>
    vocabulary.has(word) ? word : (lemmasOf(word).find((lemma) => vocabulary.has(lemma)) ?? word),
  );
}

export interface UntrainedModel {
  model: Seq2Seq<Dimension>;
  /** Of the training events' distinct words. */
  coverage?: Pick<Coverage, "wanted" | "found" | "share">;
}

/** A frozen vector needs no training, so with those the vocabulary also takes rare words, the answers' words and lemmas. */
export async function createModel(
  examples: readonly Example<Dimension>[],
  config: Seq2SeqConfig,
): Promise<UntrainedModel> {
  const sources = examples.map(({ source }) => source);
  const common = buildVocabulary(sources, { minCount: config.sourceMinCount });
  const options = { settings: config.network, targets: { minCount: config.minCount }, seed: config.training.seed };
  if (config.vectors === undefined) return { model: createSeq2Seq(examples, { ...options, source: common }) };

  const inEvents = buildVocabulary(sources).words;
  const answers = examples.flatMap(({ targets }) => Object.values(targets).flat());
  const seen = [
    ...inEvents,
    ...buildVocabulary(
      answers.map(({ tokens }) => tokens),
      options.targets,
    ).words,
  ];
  const wanted = new Set([...seen, ...seen.flatMap((word) => lemmasOf(word).slice(0, 1))]);
  const { dimension, vectors } = await readWordVectors(config.vectors, wanted);
  const found = inEvents.filter((word) => vectors.has(word)).length;
  const share = found / inEvents.length;
  if (share < 0.1) {
    throw new InputError(
      "WRONG_VECTORS",
      `${config.vectors} has vectors for only ${found} of the events' ${inEvents.length} words. Give vectors of the corpus's language.`,
    );
  }
  const source = new Vocabulary([...wanted].filter((word) => vectors.has(word) || common.has(word)));
  const model = createSeq2Seq(examples, {
    ...options,
    source,
    settings: { ...config.network, sourceEmbedding: dimension },
  });
  for (const [word, vector] of vectors) model.weights.embedding.data.set(vector, dimension * source.indexOf(word));
  return { model, coverage: { wanted: inEvents.length, found, share } };
}
