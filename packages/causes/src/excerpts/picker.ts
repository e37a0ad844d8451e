// Which sentences of a cause hold the causing words: a logistic regression on each.
import { chunks } from "@kec/core-graph";
import { compile, type NdArray, type Tensor, tf } from "@kec/runtime";
import { batchFeatures, type CauseLink, type FeatureBatch, featuresOf } from "./features.js";
import { type Sentence, sentencesOf } from "./sentences.js";

/** The threshold that maximises an F1 is half of it, and word F1 is about 0.8. */
const THRESHOLD = 0.4;
const LINKS_PER_RUN = 512;

export interface ExcerptPicker {
  /** For each link, the part of the cause's text that holds the causing words, unless that is all of it. */
  pick(links: readonly CauseLink[]): Promise<(string | undefined)[]>;
  dispose(): Promise<void>;
}

/** [S], from the weights [SLOTS]. */
export function sentenceLogits(weights: Tensor, { slots, values }: FeatureBatch): Tensor {
  return tf.sum(tf.mul(tf.gather(weights, slots), values), 1);
}

/** From the first likely sentence to the last. The likeliest always counts. */
function excerptOf(text: string, sentences: Sentence[], probabilities: number[]): string | undefined {
  const least = Math.min(THRESHOLD, Math.max(...probabilities));
  const isLikely = (probability: number): boolean => probability >= least;
  const kept = sentences.slice(probabilities.findIndex(isLikely), probabilities.findLastIndex(isLikely) + 1);
  return kept.length < sentences.length ? text.slice(kept[0].start, kept[kept.length - 1].end) : undefined;
}

export function createExcerptPicker(weights: NdArray): ExcerptPicker {
  const program = compile((batch: FeatureBatch, fixed: Tensor) => tf.sigmoid(sentenceLogits(fixed, batch)), weights);
  return {
    async pick(links) {
      const excerpts: (string | undefined)[] = links.map(() => undefined);
      for (const group of chunks([...links.entries()], LINKS_PER_RUN)) {
        const divisible = group
          .map(([at, link]) => ({ at, link, sentences: sentencesOf(link.source.text) }))
          .filter(({ sentences }) => sentences.length > 1);
        if (divisible.length === 0) continue;
        const features = divisible.flatMap(({ link, sentences }) => featuresOf(link, sentences));
        const { data } = await program.run(batchFeatures(features));
        let next = 0;
        for (const { at, link, sentences } of divisible) {
          const probabilities = sentences.map(() => data[next++]);
          excerpts[at] = excerptOf(link.source.text, sentences, probabilities);
        }
      }
      return excerpts;
    },
    dispose: program.dispose,
  };
}
