import { chunks, shuffled } from "@kec/core-graph";
import { binaryCrossEntropy, TRAINING_SETTINGS, train } from "@kec/nn";
import type { LabelledConversation } from "@kec/reccon-data";
import { floats, type NdArray, type Tensor, tf, zeros } from "@kec/runtime";
import { type AnnotatedLink, annotatedLinks } from "./annotated.js";
import { batchFeatures, type Feature, type FeatureBatch, featuresOf, SLOTS } from "./features.js";
import { sentenceLogits } from "./picker.js";
import { sentencesOf } from "./sentences.js";

const BATCH = 128;
const SETTINGS = { epochs: 3, learningRate: 0.03, schedule: "linear" };

interface Example {
  features: Feature[];
  /** The share of the sentence's words that are marked. */
  marked: number;
}

function examplesOf(link: AnnotatedLink): Example[] {
  const sentences = sentencesOf(link.source.text);
  const words = sentences.flatMap((sentence) => sentence.words);
  const marks = words.map(() => false);
  for (const span of link.spans) {
    const start = words.findIndex((_, from) => span.every((word, at) => words[from + at] === word));
    if (start >= 0) marks.fill(true, start, start + span.length);
  }
  if (sentences.length < 2 || !marks.includes(true)) return [];
  return featuresOf(link, sentences).map((features, at) => {
    const own = marks.splice(0, sentences[at].words.length);
    return { features, marked: own.filter(Boolean).length / Math.max(own.length, 1) };
  });
}

/** The picker's weights, if the conversations mark any causing words. It takes about a second. */
export async function trainExcerptPicker(conversations: readonly LabelledConversation[]): Promise<NdArray | undefined> {
  const examples = conversations.flatMap(annotatedLinks).flatMap(examplesOf);
  if (examples.length === 0) return undefined;
  const weights = { slots: zeros([SLOTS]) };
  await train<{ slots: Tensor }, { sentences: FeatureBatch; marked: Tensor }>({
    weights,
    settings: TRAINING_SETTINGS.parse(SETTINGS),
    loss: ({ slots }, { sentences, marked }) => tf.mean(binaryCrossEntropy(sentenceLogits(slots, sentences), marked)),
    batches: (random) =>
      chunks(shuffled(examples, random), BATCH).map((batch) => () => ({
        sentences: batchFeatures(batch.map(({ features }) => features)),
        marked: floats(
          batch.map(({ marked }) => marked),
          [batch.length],
          ["sentences"],
        ),
      })),
    validate: async () => ({ score: 0 }),
    onBest: () => {},
  });
  return weights.slots;
}
