// The encoder-decoder of Rashkin et al. (2018), as section 3 of Fenogenova et al. (2020) uses it.
// B: sources, H: a decoder's state, V: its vocabulary. batch.ts explains T, L and K.
import { type Cell, type Dropout, gruUpdate, type Initialiser, initCell, linear, runCell } from "@kec/nn";
import { type Host, logSoftmax, outputLayerLoss, scan, type Tensor, tf } from "@kec/runtime";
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
  const embedded = dropout(tf.gather(network.embedding, sources.words), settings.dropout); // [T, L, sourceEmbedding]
  const lastStates = (["forward", "backward"] as const).map((direction) => {
    const { continues, ends } = sources[direction];
    const reverse = direction === "backward";
    const { states } = runCell(settings.cell, network[direction], embedded, { continues, reverse });
    return tf.gather(tf.reshape(states, [-1, settings.width]), ends);
  });
  return tf.concat(lastStates, 1);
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
  const read = tf.concat([tf.fill([1], BOUNDARY, "int32"), tf.reshape(answers.words, [-1])]);
  const [fromStart, fromWords] = tf.split(linear(cell.input, tf.gather(embedding, read)), [1, answers.words.size]);
  const opening = gruUpdate(fromStart, linear(cell.state, encoded), encoded); // [B, H]
  const { output } = scan(
    (carried: Tensor, step: { fromInput: Tensor; continues: Tensor; restart: Tensor }) => {
      const before = tf.add(tf.mul(step.continues, carried), step.restart);
      const after = gruUpdate(step.fromInput, linear(cell.state, before), before);
      return { carry: after, output: after };
    },
    tf.fill([answers.words.shape[1] as number, encoded.shape[1] as number], 0),
    {
      fromInput: tf.reshape(fromWords, [...answers.words.shape, -1]), // [T, L, 3H]
      continues: answers.continues,
      restart: tf.mul(tf.gather(opening, answers.owners), tf.sub(1, answers.continues)), // [T, L, H]
    },
  );
  return tf.concat([opening, tf.reshape(output, [-1, encoded.shape[1] as number])]);
}

function decoderLoss({ output }: Decoder, states: Tensor, { first, later }: Answers): Tensor {
  const [words, weights] = (["words", "weights"] as const).map((part) =>
    tf.concat([first[part], tf.reshape(later[part], [-1, first[part].shape[1] as number])]),
  );
  return tf.sum(outputLayerLoss(withOnes(states), output, words, weights));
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
