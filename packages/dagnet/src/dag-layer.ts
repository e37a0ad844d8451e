// Equations 3-9 of Li et al. (2022), "Neutral Utterances are Also Causes".
// T: turns, B: dialogues, W: window (nearest turn first), D: width, K: distinct knowledge texts.
import { type Cell, gruCell, gruUpdate, type Initialiser, initCell, initLinear, type Linear, linear } from "@kec/nn";
import { type Host, scan, type Tensor, tf } from "@kec/runtime";
import type { NetworkConfig } from "./config.js";

export interface Edges {
  /** [T, B, W]: 1 where there is such an earlier turn. */
  present: Tensor;
  /** [T, B, W]: 1 for SD, 0 for ID. */
  sameSpeaker: Tensor;
  /** [T, B, W]: rows of the knowledge table. */
  knowledge: Tensor;
  /** [T, B]: the same, for each turn's self-loop. */
  selfKnowledge: Tensor;
}

export interface LayerInputs {
  /** [T, B, D]: h of the layer below. */
  nodes: Tensor;
  /** [B, W, D]: this layer's output for the turns before these; zeros at the start of a dialogue. */
  earlier: Tensor;
  edges: Edges;
  /** [K, D] */
  knowledge: Tensor;
}

/** A layer over the conversation graph. It returns [T, B, D], in which no turn may depend on a later one. */
export interface GraphLayer<Weights = unknown> {
  init(init: Initialiser, config: NetworkConfig): Host<Weights>;
  apply(weights: Weights, inputs: LayerInputs, config: NetworkConfig): Tensor;
}

export interface DagLayerWeights {
  /** The neighbour's half of W_w. The target's half and a bias would cancel in the softmax. */
  attention: Linear;
  /** W_k */
  knowledge: Linear;
  /** W_SD and W_ID */
  sameSpeaker: Linear;
  otherSpeaker: Linear;
  nodalUnit: Cell;
  contextualUnit: Cell;
  contextualKnowledgeUnit?: Cell;
  selfLoopKnowledgeUnit?: Cell;
}

const ABSENT_SCORE = -1e9;

function init(
  from: Initialiser,
  { width, contextualKnowledgeUnit, selfLoopKnowledgeUnit }: NetworkConfig,
): Host<DagLayerWeights> {
  const matrix = (outputs: number): Host<Linear> => initLinear(from, width, outputs, { bias: false });
  const unit = (): Host<Cell> => initCell(from, "gru", width, width);
  return {
    attention: matrix(1),
    knowledge: matrix(width),
    sameSpeaker: matrix(width),
    otherSpeaker: matrix(width),
    nodalUnit: unit(),
    contextualUnit: unit(),
    ...(contextualKnowledgeUnit && { contextualKnowledgeUnit: unit() }),
    ...(selfLoopKnowledgeUnit && { selfLoopKnowledgeUnit: unit() }),
  };
}

/** shares [B, W, 1] and values [B, W, D] give [B, D]. */
function weightedSum(shares: Tensor, values: Tensor): Tensor {
  return tf.sum(tf.mul(shares, values), 1);
}

function apply(
  weights: DagLayerWeights,
  { nodes, earlier, edges, knowledge }: LayerInputs,
  config: NetworkConfig,
): Tensor {
  const {
    nodalUnit,
    contextualUnit,
    contextualKnowledgeUnit: knowledgeUnit,
    selfLoopKnowledgeUnit: selfUnit,
  } = weights;
  // Whatever does not depend on this layer's earlier outputs is computed for all turns at once.
  const turns = {
    node: nodes,
    absence: tf.mul(tf.sub(1, edges.present), ABSENT_SCORE),
    hasNeighbour: tf.max(edges.present, 2, true), // [T, B, 1]
    sameSpeaker: tf.expandDims(edges.sameSpeaker, 3), // [T, B, W, 1]
    edgeKnowledge: tf.gather(linear(weights.knowledge, knowledge), edges.knowledge), // W_k k: [T, B, W, D]
    nodalGates: linear(nodalUnit.input, nodes),
    contextualGates: linear(contextualUnit.state, nodes),
    knowledgeGates: knowledgeUnit && linear(knowledgeUnit.state, nodes),
    skg: selfUnit && gruCell(selfUnit, tf.gather(knowledge, edges.selfKnowledge), nodes), // Equation 9
  };

  function step(neighbours: Tensor, turn: typeof turns): { carry: Tensor; output: Tensor } {
    const informed = tf.add(neighbours, turn.edgeKnowledge); // [B, W, D]
    const scores = tf.add(tf.squeeze(linear(weights.attention, informed), [2]), turn.absence); // [B, W]
    const alpha = tf.expandDims(tf.mul(tf.softmax(scores), turn.hasNeighbour), 2); // Equation 3

    // Equation 4. Summing first applies W_SD and W_ID once each, whatever the window.
    const sent = config.knowledgeInMessage ? informed : neighbours;
    const fromSelf = tf.mul(alpha, turn.sameSpeaker);
    const msg = tf.add(
      linear(weights.sameSpeaker, weightedSum(fromSelf, sent)),
      linear(weights.otherSpeaker, weightedSum(tf.sub(alpha, fromSelf), sent)),
    );

    const nod = gruUpdate(turn.nodalGates, linear(nodalUnit.state, msg), msg); // Equation 6
    const cxt = gruUpdate(linear(contextualUnit.input, msg), turn.contextualGates, turn.node); // Equation 7
    const parts = turn.skg ? [nod, cxt, turn.skg] : [nod, cxt];
    if (knowledgeUnit && turn.knowledgeGates) {
      const nlg = weightedSum(alpha, turn.edgeKnowledge); // Equation 5
      const ckg = gruUpdate(linear(knowledgeUnit.input, nlg), turn.knowledgeGates, turn.node); // Equation 8
      parts.push(tf.mul(ckg, turn.hasNeighbour));
    }

    const node = tf.addN(parts);
    const [window] = tf.split(
      tf.concat([tf.expandDims(node, 1), neighbours], 1),
      [neighbours.shape[1] as number, 1],
      1,
    );
    return { carry: window, output: node };
  }

  return scan(step, earlier, turns).output;
}

export const DAG_LAYER: GraphLayer<DagLayerWeights> = { init, apply };
