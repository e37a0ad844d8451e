// The cause predictor: Equation 10 of Li et al. (2022). P: pairs, D: width.
import { EMOTIONS } from "@kec/core-graph";
import { type Dropout, type Initialiser, initLinear, type Linear, linear } from "@kec/nn";
import { type Host, type Tensor, tf } from "@kec/runtime";
import type { NetworkConfig } from "./config.js";

/** What is known of each pair without reading it. All are integers of shape [P]. */
export interface PairFeatures {
  /** 0 for a turn and itself. */
  distance: Tensor;
  /** 0 or 1. */
  sameSpeaker: Tensor;
  /** Indexes into EMOTIONS. */
  sourceEmotion: Tensor;
  targetEmotion: Tensor;
}

export interface ScorerInputs extends PairFeatures {
  /** [P, D]: h_j and h_i. */
  source: Tensor;
  target: Tensor;
}

/** Returns the logits [P] that each source causes its target's emotion. */
export interface PairScorer<Weights = unknown> {
  init(init: Initialiser, config: NetworkConfig): Host<Weights>;
  apply(weights: Weights, pairs: ScorerInputs, config: NetworkConfig, dropout: Dropout): Tensor;
}

export interface MlpScorerWeights {
  hidden: Linear[];
  output: Linear;
  /** A row for each distance and speaker relation, and one for each two emotions. */
  embeddings?: { position: Tensor; emotions: Tensor };
}

/** Longer distances share one embedding. */
const FARTHEST = 10;

function init(from: Initialiser, { width, pairFeatureWidth }: NetworkConfig): Host<MlpScorerWeights> {
  const layer = (inputs: number, outputs: number): Host<Linear> => initLinear(from, inputs, outputs, { bias: false });
  const mlp = {
    hidden: [layer(2 * width + 2 * pairFeatureWidth, width), layer(width, width)],
    output: layer(width, 1),
  };
  if (pairFeatureWidth === 0) return mlp;
  const position = from.normal([2 * (FARTHEST + 1), pairFeatureWidth], 1);
  return { ...mlp, embeddings: { position, emotions: from.normal([EMOTIONS.length ** 2, pairFeatureWidth], 0.3) } };
}

function embed({ position, emotions }: NonNullable<MlpScorerWeights["embeddings"]>, pairs: PairFeatures): Tensor[] {
  const int = (value: number): Tensor => tf.scalar(value, "int32");
  return [
    tf.gather(position, tf.add(tf.mul(tf.minimum(pairs.distance, int(FARTHEST)), int(2)), pairs.sameSpeaker)),
    tf.gather(emotions, tf.add(tf.mul(pairs.sourceEmotion, int(EMOTIONS.length)), pairs.targetEmotion)),
  ];
}

function apply(
  { hidden, output, embeddings }: MlpScorerWeights,
  pairs: ScorerInputs,
  config: NetworkConfig,
  dropout: Dropout,
): Tensor {
  const joined = tf.concat([pairs.source, pairs.target, ...(embeddings ? embed(embeddings, pairs) : [])], 1);
  const top = hidden.reduce((x, layer) => dropout(tf.relu(linear(layer, x)), config.dropout), joined);
  return tf.reshape(linear(output, top), [-1]);
}

export const MLP_SCORER: PairScorer<MlpScorerWeights> = { init, apply };
