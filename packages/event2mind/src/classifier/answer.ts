import { chunks } from "@kec/core-graph";
import { NO_DROPOUT } from "@kec/nn";
import { compile, type Tensor, tf } from "@kec/runtime";
import { byDimension, type Dimension } from "../corpus/index.js";
import type { Generated, Generator } from "../seq2seq/index.js";
import type { Classifier } from "./checkpoint.js";
import { chooseAnswers } from "./choose.js";
import { loadEmbedder, stackRows } from "./embed.js";
import { type ClassifierNetwork, classify } from "./network.js";

const EVENTS_AT_ONCE = 256;

export async function createAnswerer({ settings, classes, weights }: Classifier): Promise<Generator<Dimension>> {
  const embedder = await loadEmbedder(settings.encoder);
  const program = compile((events: Tensor, network: ClassifierNetwork) => {
    const heads = classify(network, settings, events, NO_DROPOUT);
    return byDimension((dimension) => {
      const { length } = classes[dimension].phrases.words;
      // The reserved classes come first, and are never an answer.
      const phrases = tf.slice(heads[dimension].phrases, [0, classes[dimension].phrases.size - length]);
      return { ...tf.topk(phrases, Math.min(settings.shortlist, length)), words: tf.exp(heads[dimension].words) };
    });
  }, weights);

  async function answer(events: readonly (readonly string[])[]): Promise<Record<Dimension, Generated[]>[]> {
    const outputs = await program.run(stackRows(await embedder.embed(events)));
    return events.map((_, row) =>
      byDimension((dimension) => {
        const { values, indices, words: probabilities } = outputs[dimension];
        const { phrases, words } = classes[dimension];
        const width = values.shape[1];
        const shortlist = Array.from({ length: width }, (_, rank) => ({
          tokens: phrases.words[indices.data[row * width + rank]].split(" "),
          logProbability: values.data[row * width + rank],
        }));
        return chooseAnswers(
          shortlist,
          (word) => probabilities.data[row * words.size + words.indexOf(word)],
          settings.variety,
        );
      }),
    );
  }

  return {
    async generate(events): Promise<Record<Dimension, Generated[]>[]> {
      const answers: Record<Dimension, Generated[]>[] = [];
      for (const group of chunks(events, EVENTS_AT_ONCE)) answers.push(...(await answer(group)));
      return answers;
    },
    async dispose(): Promise<void> {
      await Promise.all([embedder.dispose(), program.dispose()]);
    },
  };
}
