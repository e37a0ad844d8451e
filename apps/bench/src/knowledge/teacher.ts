// The generator's teacher: a classifier over a fixed set of phrases, on a frozen sentence encoder's vectors.
// B: texts, D: the encoder's width, P: a relation's phrases.
import { byRelation } from "@kec/comet-client";
import { createRandom, type Generations, RELATIONS, type Relation, shuffled } from "@kec/core-graph";
import {
  type Dropout,
  initLinear,
  type Linear,
  linear,
  NO_DROPOUT,
  randomInitialiser,
  TRAINING_SETTINGS,
  train,
} from "@kec/nn";
import { compile, floats, gelu, type Host, logSoftmax, mapArrays, type NdArray, type Tensor, tf } from "@kec/runtime";
import { stack, unstack } from "./features.js";

const HIDDEN = 256;
const BATCH_SIZE = 128;
/** Phrases rarer than this are all discounted alike. */
const RARE = 0.005;

export interface Lesson {
  vector: Float32Array;
  answers: Generations;
  weight: number;
}

/** The phrases that the teacher can choose from, with their sentence vectors. */
export interface Inventory {
  phrases: readonly string[];
  vectors: Float32Array[];
}

export interface TeacherSettings {
  seed: number;
  teacherEpochs: number;
  /** A phrase's probability is divided by its overall frequency to this power, or "happy" would answer everything. */
  priorDiscount: number;
}

export type Choices = Record<Relation, { phrase: string; probability: number }[]>;
/** Each text's `count` best phrases. Give it many texts at once: it takes each phrase's overall frequency from them. */
export type Teacher = (vectors: readonly Float32Array[], count: number) => Promise<Choices[]>;

interface Weights {
  hidden: Linear;
  heads: Record<Relation, { own: Linear; query: Linear; echo: Tensor }>;
}

type PhraseVectors = Record<Relation, Tensor>; // each [P, D]

interface Batch {
  vectors: Tensor; // [B, D]
  answers: Record<Relation, Tensor>; // each [B, P]; a row sums to its lesson's weight, or to 0
}

function unitRows(rows: Tensor): Tensor {
  return tf.mul(rows, tf.rsqrt(tf.sum(tf.square(rows), 1, true)));
}

function logProbabilities(
  weights: Weights,
  phrases: PhraseVectors,
  vectors: Tensor,
  dropout: Dropout,
): Record<Relation, Tensor> {
  const texts = tf.mul(unitRows(vectors), Math.sqrt(vectors.shape[1] as number));
  const hidden = dropout(gelu(linear(weights.hidden, dropout(texts, 0.2))), 0.4);
  return byRelation((relation) => {
    const { own, query, echo } = weights.heads[relation];
    // Scoring phrases by meaning lets rare ones learn from their neighbours, and COMET's often echo the text.
    const wanted = tf.add(linear(query, hidden), tf.mul(echo, texts)); // [B, D]
    const meanings = unitRows(tf.sub(phrases[relation], tf.mean(phrases[relation], 0, true)));
    return logSoftmax(tf.add(linear(own, hidden), tf.matMul(wanted, meanings, false, true))); // [B, P]
  });
}

function answerShares(lessons: readonly Lesson[], relation: Relation, columns: ReadonlyMap<string, number>): NdArray {
  return stack(
    lessons.map(({ answers, weight }) => {
      const known = answers[relation].flatMap((phrase) => columns.get(phrase) ?? []);
      const row = new Float32Array(columns.size);
      for (const column of known) row[column] += weight / known.length;
      return row;
    }),
  );
}

export async function trainTeacher(
  lessons: readonly Lesson[],
  inventories: Record<Relation, Inventory>,
  { seed, teacherEpochs: epochs, priorDiscount }: TeacherSettings,
): Promise<Teacher> {
  const [init, width] = [randomInitialiser(createRandom(seed)), lessons[0].vector.length];
  const columns = byRelation((relation) => new Map(inventories[relation].phrases.map((phrase, at) => [phrase, at])));
  const frozen = mapArrays(
    byRelation((relation) => stack(inventories[relation].vectors)),
    ({ data, shape }) => floats(data, shape),
  ) as Host<PhraseVectors>;
  const weights: Host<Weights> = {
    hidden: initLinear(init, width, HIDDEN),
    heads: byRelation((relation) => ({
      own: initLinear(init, HIDDEN, columns[relation].size),
      query: initLinear(init, HIDDEN, width),
      echo: init.constant([1], 0.3),
    })),
  };
  await train<Weights, Batch, PhraseVectors>({
    weights,
    frozen,
    settings: TRAINING_SETTINGS.parse({ seed, epochs, learningRate: 3e-3, schedule: "linear" }),
    loss(trained: Weights, { vectors, answers }: Batch, dropout: Dropout, phrases: PhraseVectors): Tensor {
      const scores = logProbabilities(trained, phrases, vectors, dropout);
      return tf.div(tf.addN(RELATIONS.map((name) => tf.sum(tf.mul(answers[name], scores[name])))), -BATCH_SIZE);
    },
    batches(random: () => number): (() => Host<Batch>)[] {
      const order = shuffled(lessons, random);
      return Array.from({ length: Math.ceil(order.length / BATCH_SIZE) }, (_, at) => () => {
        const batch = order.slice(at * BATCH_SIZE, (at + 1) * BATCH_SIZE);
        const answers = byRelation((relation) => answerShares(batch, relation, columns[relation]));
        return { vectors: stack(batch.map(({ vector }) => vector)), answers };
      });
    },
    // The last epoch's weights are the ones used.
    validate: async () => ({ score: 0 }),
    onBest: () => {},
  });

  return async (vectors, count) => {
    const program = compile(
      (rows: Tensor, constants: { weights: Weights; phrases: PhraseVectors }) => {
        const scores = logProbabilities(constants.weights, constants.phrases, rows, NO_DROPOUT);
        return byRelation((relation) => {
          const prior = tf.add(tf.mean(tf.exp(scores[relation]), 0, true), RARE);
          return tf.topk(tf.softmax(tf.sub(scores[relation], tf.mul(priorDiscount, tf.log(prior)))), count);
        });
      },
      { weights, phrases: frozen },
    );
    const best = await program.run(stack(vectors));
    await program.dispose();
    const rows = byRelation((relation) => [best[relation].indices, best[relation].values].map(unstack));
    return vectors.map((_, at) =>
      byRelation((relation) => {
        const [indices, values] = rows[relation];
        return Array.from(indices[at], (column, rank) => ({
          phrase: inventories[relation].phrases[column],
          probability: values[at][rank],
        }));
      }),
    );
  };
}
