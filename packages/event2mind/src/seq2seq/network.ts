// The encoder-decoder of Rashkin et al. (2018), as section 3 of Fenogenova et al. (2020) uses it.
// B: sources, S: source steps, H: a decoder's state, V: its vocabulary. batch.ts explains T, L and A.
import { type Cell, type Dropout, gruCell, gruUpdate, type Initialiser, initCell, linear, runCell } from "@kec/nn";
import { type Host, logSoftmax, scan, type Tensor, tf } from "@kec/runtime";
import type { Answers, Batch, Sources } from "./batch.js";
import { mapNamed } from "./named.js";
import type { Seq2SeqSettings } from "./settings.js";
import { BOUNDARY } from "./vocabulary.js";

export interface Decoder {
  embedding: Tensor; // [V, targetEmbedding]
  cell: Cell;
  output: Tensor; // [V, H + 1]; the last column is the bias
}

export interface Network {
  embedding: Tensor; // [source vocabulary, sourceEmbedding]
  forward: Cell;
  backward: Cell;
  decoders: Record<string, Decoder>;
}

export function initNetwork(
  init: Initialiser,
  { cell, sourceEmbedding, targetEmbedding, width }: Seq2SeqSettings,
  sourceWords: number,
  targetWords: Record<string, number>,
): Host<Network> {
  return {
    embedding: init.normal([sourceWords, sourceEmbedding], 0.1),
    forward: initCell(init, cell, sourceEmbedding, width),
    backward: initCell(init, cell, sourceEmbedding, width),
    decoders: mapNamed(targetWords, (words) => ({
      embedding: init.normal([words, targetEmbedding], 0.1),
      cell: initCell(init, "gru", targetEmbedding, 2 * width),
      output: init.uniform([words, 2 * width + 1], 1 / Math.sqrt(2 * width)),
    })),
  };
}

/** The paper's h^E, [B, H]: the last state of each direction. */
export function encode(network: Network, settings: Seq2SeqSettings, sources: Sources, dropout: Dropout): Tensor {
  const embedded = dropout(tf.gather(network.embedding, sources.words), settings.dropout); // [S, B, sourceEmbedding]
  const forward = runCell(settings.cell, network.forward, embedded, { mask: sources.mask });
  const backward = runCell(settings.cell, network.backward, embedded, { mask: sources.mask, reverse: true });
  return tf.concat([forward.last, backward.last], 1);
}

function withOnes(states: Tensor): Tensor {
  return tf.pad(
    states,
    [
      [0, 0],
      [0, 1],
    ],
    1,
  );
}

/** Reads one word [R] into each state [R, H], and gives the log-probabilities [R, V] of the next. */
export function decoderStep(decoder: Decoder, words: Tensor, before: Tensor): { states: Tensor; next: Tensor } {
  // With constant weights, the whole vocabulary's gates are computed once, when the graph is built.
  const fromInput = tf.gather(linear(decoder.cell.input, decoder.embedding), words);
  const states = gruUpdate(fromInput, linear(decoder.cell.state, before), before);
  return { states, next: logSoftmax(linear({ weight: decoder.output }, withOnes(states))) };
}

/** The state after the start of each source's answers, [B, H], and then after each word in the lanes, [T·L, H]. */
function prefixStates({ embedding, cell }: Decoder, encoded: Tensor, answers: Answers): Tensor {
  const opening = gruCell(cell, tf.gather(embedding, [BOUNDARY]), encoded); // [B, H]
  const { output } = scan(
    (carried: Tensor, step: { fromInput: Tensor; continues: Tensor; restart: Tensor }) => {
      const before = tf.add(tf.mul(step.continues, carried), step.restart);
      const after = gruUpdate(step.fromInput, linear(cell.state, before), before);
      return { carry: after, output: after };
    },
    tf.fill([answers.words.shape[1] as number, encoded.shape[1] as number], 0),
    {
      fromInput: linear(cell.input, tf.gather(embedding, answers.words)), // [T, L, 3H]
      continues: answers.continues,
      restart: tf.mul(tf.gather(opening, answers.owners), tf.sub(1, answers.continues)), // [T, L, H]
    },
  );
  return tf.concat([opening, tf.reshape(output, [-1, encoded.shape[1] as number])]);
}

/**
 * The softmax's log-denominator for each state. Most of training is spent here, so the gradient is written to touch
 * the [states, V] matrix only in its two products.
 */
function logPartition(features: Tensor, outputLayer: Tensor): Tensor {
  const boundaryOf = (matrix: Tensor): Tensor => tf.gather(matrix, [BOUNDARY], 1);
  return tf.customGrad((_, __, save) => {
    const logits = tf.matMul(features, outputLayer, false, true);
    const probabilities = tf.softmax(logits);
    (save as (tensors: Tensor[]) => void)([features, outputLayer, probabilities]);
    return {
      value: tf.sub(boundaryOf(logits), tf.log(boundaryOf(probabilities))), // [states, 1]
      gradFunc: (dy: Tensor, [x, weight, p]: Tensor[]) => [
        tf.mul(dy, tf.matMul(p, weight)),
        tf.matMul(p, tf.mul(dy, x), true),
      ],
    };
  })(features, outputLayer);
}

function decoderLoss(decoder: Decoder, states: Tensor, answers: Answers): Tensor {
  const features = withOnes(states);
  const partitions = tf.gather(logPartition(features, decoder.output), answers.prefixes); // [A, 1]
  const goldTerms = tf.mul(tf.gather(features, answers.prefixes), tf.gather(decoder.output, answers.gold));
  return tf.sum(tf.mul(answers.weights, tf.sub(partitions, tf.sum(goldTerms, 1, true))));
}

/** The weighted negative log-likelihood of the batch's answers, summed over the decoders. */
export function batchLoss(network: Network, settings: Seq2SeqSettings, batch: Batch, dropout: Dropout): Tensor {
  const encoded = encode(network, settings, batch.sources, dropout);
  const losses = Object.entries(network.decoders).map(([name, decoder]) => {
    const states = prefixStates(decoder, encoded, batch.answers[name]);
    return decoderLoss(decoder, dropout(states, settings.stateDropout), batch.answers[name]);
  });
  return tf.addN(losses);
}
