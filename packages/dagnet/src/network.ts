// KEC from the encoder's vectors to the loss (Li et al., 2022, sections 3.2-3.4).
// T: turns, B: dialogues, W: window, D: width, E: the encoder's width, P: pairs.
import { binaryCrossEntropy, type Dropout, type Initialiser, initLinear, type Linear, linear } from "@kec/nn";
import { type Host, type NdArray, type Tensor, tf } from "@kec/runtime";
import type { GraphBatch, PairBatch } from "./batch.js";
import type { NetworkConfig } from "./config.js";
import { DAG_LAYER, type GraphLayer, type LayerInputs } from "./dag-layer.js";
import { MLP_SCORER, type PairScorer } from "./pair-scorer.js";

export interface NetworkWeights {
  /** The Linear of Equation 1. */
  turn: Linear;
  knowledge: Linear;
  emotion?: { embeddings: Tensor; projection: Linear };
  node: Linear;
  layers: unknown[];
  /** From all layers' outputs, concatenated, back to D. */
  combine: Linear;
  scorer: unknown;
}

/** Your own replacements for the paper's parts. */
export interface Components {
  layer?: GraphLayer;
  scorer?: PairScorer;
}

export interface EncodedGraph {
  /** [T * B, D]: what the pair scorer reads. */
  turns: Tensor;
  /** Each layer's output [T, B, D], from which a dialogue can be continued. */
  layers: Tensor[];
}

export interface Network {
  /** `emotionVectors` [emotions, E] are the encoder's word vectors for the emotions' names. */
  init(init: Initialiser, emotionVectors: NdArray): Host<NetworkWeights>;
  /** From the encoder's vectors [texts, E] for the batch's turns and knowledge. */
  encode(weights: NetworkWeights, texts: Tensor, graph: GraphBatch, dropout: Dropout): EncodedGraph;
  /** The same from h at layer 0 and projected knowledge. */
  propagate(
    weights: Pick<NetworkWeights, "layers" | "combine">,
    inputs: Omit<LayerInputs, "earlier">,
    earlier?: Tensor[],
  ): EncodedGraph;
  /** Logits [P] for pairs of rows of `turns`. */
  score(weights: Pick<NetworkWeights, "scorer">, turns: Tensor, pairs: PairBatch, dropout: Dropout): Tensor;
}

export function createNetwork(
  config: NetworkConfig,
  { layer = DAG_LAYER, scorer = MLP_SCORER }: Components = {},
): Network {
  const { width, emotionWidth } = config;

  const network: Network = {
    init(from, emotionVectors) {
      const [, encoderWidth] = emotionVectors.shape;
      return {
        turn: initLinear(from, encoderWidth, width),
        knowledge: initLinear(from, encoderWidth, width),
        ...(emotionWidth > 0 && {
          emotion: { embeddings: emotionVectors, projection: initLinear(from, encoderWidth, emotionWidth) },
        }),
        node: initLinear(from, width + emotionWidth, width),
        layers: Array.from({ length: config.layers }, () => layer.init(from, config)),
        combine: initLinear(from, (config.layers + 1) * width, width),
        scorer: scorer.init(from, config),
      };
    },

    encode(weights, texts, graph, dropout) {
      const read = (projection: Linear, rows: Tensor): Tensor =>
        linear(projection, dropout(tf.gather(texts, rows), config.inputDropout));
      const parts = [read(weights.turn, graph.texts)]; // s_i: [T, B, D]
      if (weights.emotion)
        parts.push(tf.gather(linear(weights.emotion.projection, weights.emotion.embeddings), graph.emotions));
      const nodes = linear(weights.node, tf.concat(parts, 2));
      const knowledge = tf.relu(read(weights.knowledge, graph.knowledgeTexts));
      return network.propagate(weights, { nodes, knowledge, edges: graph.edges }, graph.earlier);
    },

    propagate(weights, inputs, earlier) {
      const start = tf.fill([inputs.nodes.shape[1] as number, inputs.edges.present.shape[2] as number, width], 0);
      const states = [inputs.nodes];
      for (const [depth, layerWeights] of weights.layers.entries()) {
        states.push(
          layer.apply(layerWeights, { ...inputs, nodes: states[depth], earlier: earlier?.[depth] ?? start }, config),
        );
      }
      return { turns: tf.reshape(linear(weights.combine, tf.concat(states, 2)), [-1, width]), layers: states.slice(1) };
    },

    score(weights, turns, { sources, targets, features }, dropout) {
      return scorer.apply(
        weights.scorer,
        { source: tf.gather(turns, sources), target: tf.gather(turns, targets), ...features },
        config,
        dropout,
      );
    },
  };
  return network;
}

/** Equation 11, as a mean over pairs like the authors' code, and with the logarithm that the paper's second term omits. */
export function causeLoss(logits: Tensor, labels: Tensor): Tensor {
  return tf.mean(binaryCrossEntropy(logits, labels));
}
