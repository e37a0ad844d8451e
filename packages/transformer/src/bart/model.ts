// BART (Lewis et al., 2020), a step at a time. I: inputs, B: beams of each, S: source tokens, K: cached tokens.
import { type Initialiser, linear, NO_DROPOUT } from "@kec/nn";
import { type Host, logSoftmax, type Tensor, tf } from "@kec/runtime";
import {
  type Attention,
  attend,
  type Embeddings,
  embed,
  type FeedForward,
  feedForward,
  initAttention,
  initEmbeddings,
  initFeedForward,
  type Memory,
  remember,
} from "../blocks.js";
import { type EncoderConfig, type EncoderWeights, encodePacked, initEncoder } from "../encoder/model.js";
import type { PackedTexts } from "../encoder/packing.js";

export interface BartConfig {
  encoder: EncoderConfig;
  decoder: EncoderConfig;
}

interface DecoderLayer {
  attention: Attention;
  crossAttention: Attention;
  feedForward: FeedForward;
}

export interface BartWeights {
  encoder: EncoderWeights;
  decoder: { embeddings: Embeddings; layers: DecoderLayer[] };
  logitBias: Tensor; // [1, vocabulary]
}

export interface Sources {
  packed: PackedTexts;
  /** [I, S]: where each token lies among the packed ones. */
  places: Tensor;
}

/** A memory for each decoder layer, and which of its tokens each beam may read. */
export interface Context {
  layers: Memory[];
  bias: Tensor; // [I, 1, B or 1, tokens]
}

export interface Step {
  tokens: Tensor; // [I, B]
  position: Tensor; // [1]
  source: Context;
  past: Context;
  /** [B, B]: of this step's tokens, a beam reads only its own. */
  ownBias: Tensor;
}

export function initBart(init: Initialiser, { encoder, decoder }: BartConfig): Host<BartWeights> {
  return {
    encoder: initEncoder(init, encoder),
    decoder: {
      embeddings: initEmbeddings(init, decoder.vocabulary, decoder.maxTokens, decoder.width),
      layers: Array.from({ length: decoder.layers }, () => ({
        attention: initAttention(init, decoder),
        crossAttention: initAttention(init, decoder),
        feedForward: initFeedForward(init, decoder),
      })),
    },
    logitBias: init.constant([1, decoder.vocabulary], 0),
  };
}

/** Each decoder layer's keys and values [I, H, S, E]. They serve every beam at every step. */
export function encodeSources(weights: BartWeights, config: BartConfig, { packed, places }: Sources): Memory[] {
  const encoded = encodePacked(weights.encoder, config.encoder, packed, NO_DROPOUT);
  const hidden = tf.gather(encoded, tf.reshape(places, [-1])); // [I × S, D]
  return weights.decoder.layers.map((layer) => remember(layer.crossAttention, config.decoder, hidden, places.shape[0]));
}

/** The next token's log-probabilities [I × B, vocabulary], and this step's keys and values [I, H, B, E]. */
export function decodeStep(
  { decoder, logitBias }: BartWeights,
  { decoder: config }: BartConfig,
  { tokens, position, source, past, ownBias }: Step,
): { logProbabilities: Tensor; added: Memory[] } {
  let hidden = embed(decoder.embeddings, config, tf.reshape(tokens, [-1]), position); // [I × B, D]
  const added: Memory[] = [];
  for (const [at, layer] of decoder.layers.entries()) {
    added.push(remember(layer.attention, config, hidden, tokens.shape[0]));
    const soFar = [
      { ...past.layers[at], bias: past.bias },
      { ...added[at], bias: ownBias },
    ];
    hidden = attend(layer.attention, config, hidden, soFar, NO_DROPOUT);
    hidden = attend(layer.crossAttention, config, hidden, [{ ...source.layers[at], bias: source.bias }], NO_DROPOUT);
    hidden = feedForward(layer.feedForward, config, hidden, NO_DROPOUT);
  }
  return { logProbabilities: logSoftmax(linear({ weight: decoder.embeddings.words, bias: logitBias }, hidden)), added };
}
