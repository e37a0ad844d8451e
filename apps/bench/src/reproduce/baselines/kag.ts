// KAG (Yan et al., 2021): a transformer over the turns, then relational graph convolutions in which ConceptNet paths
// only weigh the edges. Unlike KEC, it lets a turn see later ones. B: dialogues, T: turns, D: width, K: knowledge texts.
import { dataFile } from "@kec/assets";
import { fixedEdges, type NamedComponents } from "@kec/causes";
import { NO_KNOWLEDGE } from "@kec/core-graph";
import type { Edges, GraphLayer, LayerInputs, NetworkConfig } from "@kec/dagnet";
import { type Initialiser, initLinear, type Linear, linear, NO_DROPOUT } from "@kec/nn";
import { loadCorpus, readPickle, SPLITS } from "@kec/reccon-data";
import { type Host, pickColumns, type Tensor, tf } from "@kec/runtime";
import {
  attend,
  type EncoderLayer,
  EXCLUDED,
  feedForward,
  initAttention,
  initFeedForward,
  remember,
} from "@kec/transformer";
import { blockConfig } from "./blocks.js";

const [TRANSFORMER_LAYERS, CONVOLUTIONS] = [3, 8];

interface Weights {
  transformer: EncoderLayer[];
  convolutions: Record<"sequence" | "knowledge", Linear>[];
}

function init(from: Initialiser, { width }: NetworkConfig): Host<Weights> {
  const config = blockConfig(width, width);
  const square = (): Host<Linear> => initLinear(from, width, width, { bias: false });
  return {
    transformer: Array.from({ length: TRANSFORMER_LAYERS }, () => ({
      attention: initAttention(from, config),
      feedForward: initFeedForward(from, config),
    })),
    convolutions: Array.from({ length: CONVOLUTIONS }, () => ({ sequence: square(), knowledge: square() })),
  };
}

const int = (value: number): Tensor => tf.scalar(value, "int32");
const float = (condition: Tensor): Tensor => tf.cast(condition, "float32");
const byDialogue = (x: Tensor): Tensor => tf.transpose(x, [1, 0, 2]);

function selu(x: Tensor): Tensor {
  return tf.mul(tf.add(tf.relu(x), tf.mul(tf.sub(tf.exp(tf.minimum(x, 0)), 1), 1.673263)), 1.050701);
}

/** `distance` is [T, T]. The results are [B, T, T], by target and then source. */
function denseGraph(edges: Edges, distance: Tensor, window: number): Record<"paths" | "hasPath" | "adjacent", Tensor> {
  const [turns, dialogues] = edges.selfKnowledge.shape;
  const back = tf.minimum(tf.maximum(tf.sub(distance, int(1)), int(0)), int(window - 1));
  const columns = tf.reshape(tf.broadcastTo(back, [dialogues, turns, turns]), [-1, turns]);
  const dense = (x: Tensor): Tensor =>
    tf.reshape(pickColumns(tf.reshape(byDialogue(x), [-1, window]), columns), [dialogues, turns, turns]);
  const present = tf.mul(dense(edges.present), float(tf.equal(tf.add(back, int(1)), distance)));
  const paths = dense(edges.knowledge);
  // No self-loop has a path, so theirs is the row of "none".
  const none = tf.expandDims(tf.transpose(edges.selfKnowledge), 2);
  const previous = tf.mul(present, float(tf.equal(distance, int(1))));
  const neighbours = tf.add(previous, tf.transpose(previous, [0, 2, 1]));
  return {
    paths,
    hasPath: tf.mul(present, float(tf.notEqual(paths, none))),
    adjacent: tf.div(neighbours, tf.maximum(tf.sum(neighbours, 2, true), 1)),
  };
}

function apply(weights: Weights, { nodes, edges, knowledge }: LayerInputs, { width, window }: NetworkConfig): Tensor {
  const config = blockConfig(width, width);
  const [turns, dialogues] = edges.selfKnowledge.shape;
  const places = tf.range(0, turns, 1, "int32");
  const distance = tf.sub(tf.expandDims(places, 1), places);

  const bias = tf.mul(float(tf.less(distance, int(0))), EXCLUDED);
  let rows = tf.reshape(byDialogue(nodes), [-1, width]);
  for (const layer of weights.transformer) {
    const memory = { ...remember(layer.attention, config, rows, dialogues), bias };
    rows = feedForward(
      layer.feedForward,
      config,
      attend(layer.attention, config, rows, [memory], NO_DROPOUT),
      NO_DROPOUT,
    );
  }

  const { paths, hasPath, adjacent } = denseGraph(edges, distance, window);
  const linked = tf.transpose(hasPath, [0, 2, 1]); // by source and then target
  let states = tf.reshape(rows, [dialogues, turns, width]);
  for (const convolution of weights.convolutions) {
    const z = linear(convolution.knowledge, states);
    const withEachPath = linear({ weight: linear(convolution.knowledge, knowledge) }, tf.reshape(z, [-1, width])); // [B × T, K]
    const withOwnPath = tf.reshape(pickColumns(withEachPath, tf.reshape(paths, [-1, turns])), paths.shape);
    const scores = tf.transpose(tf.mul(tf.add(tf.matMul(z, z, false, true), withOwnPath), width ** -0.5), [0, 2, 1]);
    const shares = tf.mul(tf.softmax(tf.add(scores, tf.mul(tf.sub(1, linked), EXCLUDED))), linked);
    const s = linear(convolution.sequence, states);
    states = selu(tf.addN([tf.matMul(shares, z), tf.matMul(adjacent, s), s]));
  }
  return byDialogue(states);
}

/** The whole stack as one layer. */
export const KAG_LAYER: GraphLayer<Weights> = { init, apply };

/** With the paths that KEC's authors found. Each dialogue has them by `source-target`. */
export async function kag(): Promise<NamedComponents> {
  const conversations = (await Promise.all(SPLITS.map((split) => loadCorpus("reccon-dd", split)))).flat();
  const files = SPLITS.map(async (split) => readPickle(await dataFile(`kec-knowledge/${split}_conceptnet_adj_1.pkl`)));
  const paths = (await Promise.all(files)).flat() as Record<string, string[]>[];
  const edges = conversations.map(({ turns }, dialogue) =>
    turns.map((_, target) =>
      Array.from(
        { length: target + 1 },
        (_, distance) => (distance > 0 && paths[dialogue][`${target - distance}-${target}`]) || [NO_KNOWLEDGE],
      ),
    ),
  );
  return { name: "kag", layer: KAG_LAYER, knowledgeOn: fixedEdges(conversations, edges) };
}
