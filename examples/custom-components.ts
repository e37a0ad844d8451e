// Trains KEC with a graph layer and a pair scorer of your own, and scores it.
import { evaluate, type NamedComponents, type Scores, trainModel } from "@kec/causes";
import type { GraphLayer, PairScorer } from "@kec/dagnet";
import { type Cell, initCell, initLinear, type Linear, linear, runCell } from "@kec/nn";
import type { LabelledConversation } from "@kec/reccon-data";
import { tf } from "@kec/runtime";

/** Ignores the graph: a plain GRU over the turns. */
const gruLayer: GraphLayer<Cell> = {
  init: (init, { width }) => initCell(init, "gru", width, width),
  apply(cell, { nodes, earlier }) {
    // `earlier` holds this layer's last outputs, so the layer's output must be all of its state.
    const [previous] = tf.unstack(earlier, 1);
    return runCell("gru", cell, nodes, { initial: previous }).states;
  },
};

/** source · W target */
const bilinearScorer: PairScorer<Linear> = {
  init: (init, { width }) => initLinear(init, width, width),
  apply: (weights, { source, target }) => tf.sum(tf.mul(source, linear(weights, target)), 1),
};

export const components: NamedComponents = { name: "gru-bilinear", layer: gruLayer, scorer: bilinearScorer };

export async function trainAndScore(
  train: LabelledConversation[],
  dev: LabelledConversation[],
  encoder: string,
  out: string,
): Promise<Scores> {
  const settings = {
    encoder,
    knowledge: "none",
    network: { width: 32, layers: 1 },
    training: { epochs: 30, learningRate: 0.01 },
  };
  await trainModel({ train, dev, out, components, settings });
  return (await evaluate(dev, { model: out, components })).scores;
}
