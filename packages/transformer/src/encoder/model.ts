// BERT (Devlin et al., 2019). RoBERTa, and BART's encoder, are the same network. R: rows, L: their length, D: width.
import type { Dropout, Initialiser } from "@kec/nn";
import { type Host, type Tensor, tf } from "@kec/runtime";
import { z } from "zod";
import {
  type Attention,
  attend,
  type BlockConfig,
  type Embeddings,
  EXCLUDED,
  embed,
  type FeedForward,
  feedForward,
  initAttention,
  initEmbeddings,
  initFeedForward,
  remember,
} from "../blocks.js";
import type { Tokenizer } from "../text/tokenizer.js";
import type { PackedTexts } from "./packing.js";

export interface EncoderConfig extends BlockConfig {
  vocabulary: number;
  layers: number;
  /** The longest sequence, special tokens included. */
  maxTokens: number;
}

export const ENCODER_CONFIG: z.ZodType<EncoderConfig> = z
  .object({
    vocabulary: z.int().positive(),
    width: z.int().positive(),
    layers: z.int().nonnegative(),
    heads: z.int().positive(),
    feedForwardWidth: z.int().positive(),
    maxTokens: z.int().min(3),
    epsilon: z.number().positive(),
    dropout: z.number().min(0).lt(1),
    attentionDropout: z.number().min(0).lt(1),
  })
  .refine(({ width, heads }) => width % heads === 0, "The width must be a multiple of the number of heads");

export interface EncoderLayer {
  attention: Attention;
  feedForward: FeedForward;
}

export interface EncoderWeights {
  embeddings: Embeddings;
  layers: EncoderLayer[];
}

export interface Encoder {
  config: EncoderConfig;
  tokenizer: Tokenizer;
  weights: Host<EncoderWeights>;
}

export function initEncoder(init: Initialiser, config: EncoderConfig): Host<EncoderWeights> {
  return {
    embeddings: initEmbeddings(init, config.vocabulary, config.maxTokens, config.width),
    layers: Array.from({ length: config.layers }, () => ({
      attention: initAttention(init, config),
      feedForward: initFeedForward(init, config),
    })),
  };
}

/** [R, 1, L, L]: a token reads only its own text or, in a passage, its own turn and the earlier ones. */
function unreadable({ owners, reading }: PackedTexts): Tensor {
  const [rows, length] = owners.shape;
  const pairs = (grid: Tensor): [query: Tensor, key: Tensor] => [
    tf.reshape(grid, [rows, 1, length, 1]),
    tf.reshape(grid, [rows, 1, 1, length]),
  ];
  if (!reading) return tf.notEqual(...pairs(owners));
  return tf.logicalOr(tf.notEqual(...pairs(reading.passages)), tf.less(...pairs(reading.turns)));
}

/** The hidden states [R × L, D] after all of `weights.layers`. */
export function encodePacked(
  weights: EncoderWeights,
  config: EncoderConfig,
  packed: PackedTexts,
  dropout: Dropout,
): Tensor {
  const [rows] = packed.owners.shape;
  const bias = tf.mul(tf.cast(unreadable(packed), "float32"), EXCLUDED);
  const embedded = embed(weights.embeddings, config, tf.reshape(packed.ids, [-1]), tf.reshape(packed.positions, [-1]));
  let hidden = dropout(embedded, config.dropout);
  for (const layer of weights.layers) {
    const memory = { ...remember(layer.attention, config, hidden, rows), bias };
    hidden = attend(layer.attention, config, hidden, [memory], dropout);
    hidden = feedForward(layer.feedForward, config, hidden, dropout);
  }
  return hidden;
}
