// The blocks of Vaswani et al. (2017), normalised after each residual sum, as BERT, RoBERTa and BART have them.
// B: rows, Q: queries, K: keys, D: width, H: heads, E: D / H.
import {
  type Dropout,
  type Initialiser,
  initLayerNorm,
  initLinear,
  type LayerNorm,
  type Linear,
  layerNorm,
  linear,
} from "@kec/nn";
import { gelu, type Host, type Tensor, tf } from "@kec/runtime";

export interface BlockConfig {
  width: number;
  heads: number;
  feedForwardWidth: number;
  epsilon: number;
  dropout: number;
  attentionDropout: number;
}

export interface Embeddings {
  words: Tensor; // [vocabulary, D]
  positions: Tensor; // [maxTokens, D]
  norm: LayerNorm;
}

export interface Attention {
  query: Linear;
  key: Linear;
  value: Linear;
  output: Linear;
  norm: LayerNorm;
}

export interface FeedForward {
  up: Linear;
  down: Linear;
  norm: LayerNorm;
}

/** What queries attend to. */
export interface Memory {
  keys: Tensor; // [B, H, K, E]
  values: Tensor; // [B, H, K, E]
}

/** Added to a score, this leaves no trace of it after a softmax or a maximum. */
export const EXCLUDED = -1e30;

export function initEmbeddings(init: Initialiser, words: number, positions: number, width: number): Host<Embeddings> {
  return {
    words: init.normal([words, width], 0.02),
    positions: init.normal([positions, width], 0.02),
    norm: initLayerNorm(init, width),
  };
}

export function initAttention(init: Initialiser, { width }: BlockConfig): Host<Attention> {
  const square = (): Host<Linear> => initLinear(init, width, width);
  return { query: square(), key: square(), value: square(), output: square(), norm: initLayerNorm(init, width) };
}

export function initFeedForward(init: Initialiser, { width, feedForwardWidth }: BlockConfig): Host<FeedForward> {
  return {
    up: initLinear(init, width, feedForwardWidth),
    down: initLinear(init, feedForwardWidth, width),
    norm: initLayerNorm(init, width),
  };
}

export function embed(weights: Embeddings, { epsilon }: BlockConfig, ids: Tensor, positions: Tensor): Tensor {
  const sum = tf.add(tf.gather(weights.words, ids), tf.gather(weights.positions, positions));
  return layerNorm(weights.norm, sum, epsilon);
}

/** [B × Q, D] to [B, H, Q, E]. */
function splitHeads(x: Tensor, { width, heads }: BlockConfig, rows: number): Tensor {
  return tf.transpose(tf.reshape(x, [rows, -1, heads, width / heads]), [0, 2, 1, 3]);
}

/** The keys and values of x [B × K, D]. */
export function remember({ key, value }: Attention, config: BlockConfig, x: Tensor, rows: number): Memory {
  return { keys: splitHeads(linear(key, x), config, rows), values: splitHeads(linear(value, x), config, rows) };
}

/**
 * x [B × Q, D] attends to all the memories at once; joining their scores is far cheaper than joining them.
 * A `bias` broadcasts to [B, H, Q, K]: 0 where a query may read a key, else `EXCLUDED`.
 */
export function attend(
  weights: Attention,
  config: BlockConfig,
  x: Tensor,
  memories: (Memory & { bias: Tensor })[],
  dropout: Dropout,
): Tensor {
  const queries = splitHeads(linear(weights.query, x), config, memories[0].keys.shape[0]); // [B, H, Q, E]
  const scale = (config.width / config.heads) ** -0.5;
  const scores = memories.map(({ keys, bias }) => tf.add(tf.mul(tf.matMul(queries, keys, false, true), scale), bias));
  const attention = dropout(tf.softmax(tf.concat(scores, 3)), config.attentionDropout); // [B, H, Q, K]
  const shares =
    memories.length === 1
      ? [attention]
      : tf.split(
          attention,
          scores.map(({ shape }) => shape[3] as number),
          3,
        );
  const heads = memories.map(({ values }, at) => tf.matMul(shares[at], values)).reduce((a, b) => tf.add(a, b));
  const mixed = tf.reshape(tf.transpose(heads, [0, 2, 1, 3]), x.shape); // [B × Q, D]
  return layerNorm(weights.norm, tf.add(x, dropout(linear(weights.output, mixed), config.dropout)), config.epsilon);
}

export function feedForward({ up, down, norm }: FeedForward, config: BlockConfig, x: Tensor, dropout: Dropout): Tensor {
  return layerNorm(norm, tf.add(x, dropout(linear(down, gelu(linear(up, x))), config.dropout)), config.epsilon);
}
