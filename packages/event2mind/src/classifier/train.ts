import { chunks, createRandom, shuffled } from "@kec/core-graph";
import { type Dropout, type EpochReport, NO_DROPOUT, randomInitialiser, train } from "@kec/nn";
import { compile, floats, type Host, ints, pickColumns, type Tensor, tf } from "@kec/runtime";
import { byDimension, type Dimension } from "../corpus/index.js";
import type { ClassifierConfig } from "../model/config.js";
import { type Job, requireAnswers } from "../model/job.js";
import { buildVocabulary, type Example, type Vocabulary } from "../seq2seq/index.js";
import { type Classifier, saveClassifier } from "./checkpoint.js";
import { type Embedder, loadEmbedder, stackRows } from "./embed.js";
import { type ClassifierNetwork, classify, type Heads, initClassifier, mapHeads } from "./network.js";

/** The answers' vectors move more slowly than the rest, so that they keep what the encoder knows. */
const CLASS_RATE = 0.1;

interface Label {
  index: number;
  weight: number;
}

interface Labelled {
  vector: Float32Array;
  labels: Heads<Label[]>;
}

interface Batch {
  events: Tensor; // [B, D]
  labels: Heads<{ indices: Tensor; weights: Tensor }>; // each [B, labels], padded with weight 0
}

function chooseClasses(examples: readonly Example<Dimension>[], minCount: number): Heads<Vocabulary> {
  return byDimension((dimension) => {
    const answers = examples.flatMap(({ targets }) => targets[dimension].map(({ tokens }) => [tokens.join(" ")]));
    const phrases = buildVocabulary(answers, { minCount });
    requireAnswers(phrases, dimension, minCount);
    return { phrases, words: buildVocabulary(phrases.words.map((phrase) => phrase.split(" "))) };
  });
}

/** A word's weight is its share of its answer, as in unigram recall. Each head's weights sum to 1 over the examples. */
function label(
  classes: Heads<Vocabulary>,
  examples: readonly Example<Dimension>[],
  vectors: Float32Array[],
): Labelled[] {
  const totals = byDimension((dimension) =>
    examples.flatMap(({ targets }) => targets[dimension]).reduce((sum, { weight }) => sum + weight, 0),
  );
  return examples.map(({ targets }, at) => ({
    vector: vectors[at],
    labels: mapHeads(classes, (vocabulary, dimension, unit) =>
      targets[dimension].flatMap(({ tokens, weight }) =>
        (unit === "words" ? tokens : [tokens.join(" ")]).map((text, _, all) => ({
          index: vocabulary.indexOf(text),
          weight: weight / (totals[dimension] * all.length),
        })),
      ),
    ),
  }));
}

function pack(examples: readonly Labelled[], scale: number): Host<Batch> {
  return {
    events: stackRows(examples.map(({ vector }) => vector)),
    labels: mapHeads(examples[0].labels, (_, dimension, unit) => {
      const rows = examples.map(({ labels }) => labels[dimension][unit]);
      const width = Math.max(...rows.map(({ length }) => length));
      const [indices, weights] = [new Int32Array(rows.length * width), new Float32Array(rows.length * width)];
      for (const [row, labels] of rows.entries()) {
        indices.set(
          labels.map(({ index }) => index),
          row * width,
        );
        weights.set(
          labels.map(({ weight }) => weight * scale),
          row * width,
        );
      }
      const [shape, axes] = [
        [rows.length, width],
        ["events", `${dimension} ${unit}`],
      ];
      return { indices: ints(indices, shape, axes), weights: floats(weights, shape, axes) };
    }),
  };
}

/** Starts each class at the encoder's vector of its text, and each bias at the class's log-frequency. */
async function startClasses(
  { classes, weights }: Classifier,
  embedder: Embedder,
  examples: readonly Labelled[],
): Promise<void> {
  const heads = mapHeads(classes, (vocabulary, dimension, unit) => ({ vocabulary, dimension, unit }));
  for (const { vocabulary, dimension, unit } of Object.values(heads).flatMap((units) => Object.values(units))) {
    const { weight, bias } = weights.heads[dimension][unit].classes;
    const vectors = await embedder.embed(vocabulary.words.map((text) => text.split(" ")));
    for (const [at, text] of vocabulary.words.entries())
      weight.data.set(vectors[at], vocabulary.indexOf(text) * embedder.width);
    const shares = new Float32Array(vocabulary.size).fill(1e-7);
    for (const { labels } of examples) for (const { index, weight } of labels[dimension][unit]) shares[index] += weight;
    bias?.data.set(shares.map(Math.log));
  }
}

async function prepare(
  job: Job<ClassifierConfig>,
  classes: Heads<Vocabulary>,
  embedder: Embedder,
): Promise<[Classifier, Labelled[], Labelled[]]> {
  const { network: settings, training } = job.config;
  const events = [...job.train, ...job.dev].map(({ source }) => source);
  const vectors = await embedder.embed(events, (done) =>
    job.onProgress?.({ task: "encoding events", done: done / events.length }),
  );
  const examples = label(classes, job.train, vectors);
  const weights = initClassifier(randomInitialiser(createRandom(training.seed)), settings, embedder.width, classes);
  await startClasses({ settings, classes, weights }, embedder, examples);
  return [{ settings, classes, weights }, examples, label(classes, job.dev, vectors.slice(job.train.length))];
}

export async function trainClassifier(job: Job<ClassifierConfig>): Promise<EpochReport[]> {
  const { network: settings, batchSize, minCount, training } = job.config;
  const classes = chooseClasses(job.train, minCount);
  const embedder = await loadEmbedder(settings.encoder);
  const folder = await job.openFolder();
  if (folder.finished) return folder.finished;
  const [classifier, examples, dev] = await prepare(job, classes, embedder).finally(embedder.dispose);

  /** The mean over the heads of the cross-entropy. */
  function loss(network: ClassifierNetwork, { events, labels }: Batch, dropout: Dropout): Tensor {
    const terms = mapHeads(classify(network, settings, events, dropout), (logProbabilities, dimension, unit) => {
      const { indices, weights } = labels[dimension][unit];
      return tf.sum(tf.mul(pickColumns(logProbabilities, indices), weights));
    });
    const all = Object.values(terms).flatMap((units) => Object.values(units));
    return tf.div(tf.addN(all), -all.length);
  }

  const measure = compile(({ weights, batch }: { weights: ClassifierNetwork; batch: Batch }) =>
    loss(weights, batch, NO_DROPOUT),
  );
  return train<ClassifierNetwork, Batch>({
    folder,
    onEpoch: job.onEpoch,
    onProgress: job.onProgress,
    weights: classifier.weights,
    settings: training,
    loss,
    learningRateScale: (path) => (path.endsWith("classes.weight") ? CLASS_RATE : 1),
    batches: (random) =>
      chunks(shuffled(examples, random), batchSize).map((batch, _, all) => () => pack(batch, all.length)),
    async validate(weights) {
      let devLoss = 0;
      for (const batch of chunks(dev, batchSize))
        devLoss += (await measure.run({ weights, batch: pack(batch, 1) })).data[0];
      return { devLoss, score: -devLoss };
    },
    onBest: (weights) => saveClassifier(folder.path, { ...classifier, weights }),
  }).finally(measure.dispose);
}
