// SKAIG (Li et al., 2021): a graph transformer (Shi et al., 2021) whose edges carry unselected commonsense.
// T: turns, B: dialogues, W: window, H: heads, D: width, E: D / H.
import type { NamedComponents } from "@kec/causes";
import type { KnowledgeSource } from "@kec/comet-client";
import type { GraphLayer, LayerInputs, NetworkConfig } from "@kec/dagnet";
import { type Initialiser, initLinear, type Linear, linear, NO_DROPOUT } from "@kec/nn";
import { type Host, type Tensor, tf } from "@kec/runtime";
import { EXCLUDED, type FeedForward, feedForward, initFeedForward } from "@kec/transformer";
import { blockConfig } from "./blocks.js";

type Weights = Record<"query" | "key" | "value" | "edge" | "skip" | "gate", Linear> & { feedForward: FeedForward };

function init(from: Initialiser, { width }: NetworkConfig): Host<Weights> {
  const square = (): Host<Linear> => initLinear(from, width, width, { bias: false });
  return {
    ...{ query: square(), key: square(), value: square(), edge: square(), skip: square() },
    gate: initLinear(from, 3 * width, 1, { bias: false }),
    feedForward: initFeedForward(from, blockConfig(width, 2 * width)),
  };
}

/** [T, B, D] to [T, B, 1 + W, D]: each turn, and then those before it. */
function windows(x: Tensor, window: number): Tensor {
  const count = (length: number): Tensor => tf.range(0, length, 1, "int32");
  const sources = tf.maximum(tf.sub(tf.expandDims(count(x.shape[0]), 1), count(1 + window)), tf.scalar(0, "int32"));
  return tf.transpose(tf.gather(x, sources), [0, 2, 1, 3]);
}

function apply(weights: Weights, { nodes, edges, knowledge }: LayerInputs, { width, window }: NetworkConfig): Tensor {
  const config = blockConfig(width, 2 * width);
  const byHead = (x: Tensor, sources: number): Tensor =>
    tf.reshape(x, [-1, sources, config.heads, width / config.heads]);
  const rows = tf.concat([tf.expandDims(edges.selfKnowledge, 2), edges.knowledge], 2);
  const onEdge = tf.gather(linear(weights.edge, knowledge), rows); // [T, B, 1 + W, D]
  const [keys, values] = [weights.key, weights.value].map((matrix) =>
    byHead(tf.add(windows(linear(matrix, nodes), window), onEdge), 1 + window),
  );
  const absent = tf.concat([tf.fill([...edges.selfKnowledge.shape, 1], 0), tf.sub(1, edges.present)], 2);
  const products = tf.transpose(tf.sum(tf.mul(byHead(linear(weights.query, nodes), 1), keys), 3), [0, 2, 1]); // [T × B, H, 1 + W]
  const scores = tf.add(
    tf.mul(products, (width / config.heads) ** -0.5),
    tf.mul(tf.reshape(absent, [-1, 1, 1 + window]), EXCLUDED),
  );
  const shares = tf.expandDims(tf.transpose(tf.softmax(scores), [0, 2, 1]), 3);
  const message = tf.reshape(tf.sum(tf.mul(shares, values), 1), nodes.shape);

  const own = linear(weights.skip, nodes);
  const gate = tf.sigmoid(linear(weights.gate, tf.concat([message, own, tf.sub(message, own)], 2)));
  return feedForward(weights.feedForward, config, tf.add(message, tf.mul(gate, tf.sub(own, message))), NO_DROPOUT);
}

const LAYER: GraphLayer<Weights> = { init, apply };

/** Every edge carries the effects and reactions of its source turn, for the side that its target's speaker is on. */
export function skaig(knowledge: KnowledgeSource): NamedComponents {
  return {
    name: "skaig",
    layer: LAYER,
    async knowledgeOn(links) {
      const generated = await knowledge.generate(links.map(({ source }) => source.text));
      return links.map(({ source, target }, at) => {
        const { xEffect, xReact, oEffect, oReact } = generated[at];
        return {
          phrases: source.speaker === target.speaker ? [...xEffect, ...xReact] : [...oEffect, ...oReact],
          telling: [],
        };
      });
    },
  };
}
