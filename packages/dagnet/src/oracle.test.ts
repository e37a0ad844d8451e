// fixtures/oracle.json holds what the KEC authors' code computes from random weights.
import { interactionGraph } from "@kec/core-graph";
import { NO_DROPOUT } from "@kec/nn";
import { compile, floats, namedArrays, tf, valueAndGradients } from "@kec/runtime";
import { expect, test } from "vitest";
import oracle from "../fixtures/oracle.json" with { type: "json" };
import { batchGraphs, batchPairs, causeLoss, createNetwork, NETWORK_CONFIG } from "./index.js";

const { width, layers } = oracle;
const array = (values) =>
  floats(values.flat(), Array.isArray(values[0]) ? [values.length, values[0].length] : [values.length]);
const near = (values) =>
  Array.from(values, (value) => ({ asymmetricMatch: (found) => Math.abs(found - value) < 1e-4 }));

function renamed(theirs) {
  const matrix = (name) => ({ weight: array(theirs[`${name}.weight`]) });
  const cell = (name) => {
    const [input, state] = ["ih", "hh"].map((part) => ({
      weight: array(theirs[`${name}.weight_${part}`]),
      bias: array(theirs[`${name}.bias_${part}`]),
    }));
    return { input, state };
  };
  return {
    layers: Array.from({ length: layers }, (_, depth) => `dag.layers.${depth}`).map((layer) => ({
      attention: { weight: array([theirs[`${layer}.gat.linear.weight`][0].slice(width)]) },
      sameSpeaker: matrix(`${layer}.gat.Wr0`),
      otherSpeaker: matrix(`${layer}.gat.Wr1`),
      knowledge: matrix(`${layer}.gat.Wr2`),
      nodalUnit: cell(`${layer}.gru_c`),
      contextualUnit: cell(`${layer}.gru_p`),
      contextualKnowledgeUnit: cell(`${layer}.gru_k`),
      selfLoopKnowledgeUnit: cell(`${layer}.gru_s`),
    })),
    combine: { ...matrix("dag.emb_lin"), bias: array(theirs["dag.emb_lin.bias"]) },
    scorer: {
      hidden: [matrix("predictor.mlp.0"), matrix("predictor.mlp.3")],
      output: matrix("predictor.predictor_weight"),
    },
  };
}

function run({ speakers, window, nodes, knowledge, knowledgeIndex, labels }) {
  const network = createNetwork(NETWORK_CONFIG.parse({ width, layers, window }));
  const graph = interactionGraph(
    speakers.map((speaker) => ({ speaker })),
    window,
  ).map((edges, turn) => ({
    text: turn,
    emotion: "neutral",
    selfKnowledge: knowledgeIndex[turn][turn],
    neighbours: edges.map(({ source, relation }) => ({ relation, knowledge: knowledgeIndex[turn][source] })),
  }));
  const pairs = speakers.flatMap((_, target) => speakers.slice(0, target + 1).map((_, source) => ({ source, target })));
  return compile((given) => {
    const forward = (weights) => {
      const inputs = {
        nodes: tf.gather(given.nodes, given.graph.texts),
        knowledge: tf.gather(given.knowledge, given.graph.knowledgeTexts),
        edges: given.graph.edges,
      };
      const { turns } = network.propagate(weights, inputs);
      return { turns, logits: network.score(weights, turns, given.pairs, NO_DROPOUT) };
    };
    const { turns, logits } = forward(given.weights);
    return {
      turns,
      probabilities: tf.sigmoid(logits),
      ...valueAndGradients((weights) => causeLoss(forward(weights).logits, given.labels), given.weights),
    };
  }).run({
    weights: renamed(oracle.weights),
    nodes: array(nodes),
    knowledge: array(knowledge),
    graph: batchGraphs([graph], window),
    pairs: batchPairs(pairs.map((pair) => ({ ...pair, distance: 0 }))),
    labels: floats(
      pairs.map(({ source, target }) => labels[target][source]),
      [pairs.length],
      ["pairs"],
    ),
  });
}

test.each(oracle.cases)(
  "outputs and loss match the authors' code (window $window, speakers $speakers)",
  async (given) => {
    const { turns, probabilities, value } = await run(given);
    expect([...turns.data]).toEqual(near(given.encoded.flat()));
    expect([...probabilities.data]).toEqual(
      near(given.probabilities.flatMap((row, target) => row.slice(0, target + 1))),
    );
    expect([...value.data]).toEqual(near([given.loss]));
  },
);

test("every gradient matches the authors' code", async () => {
  const [first] = oracle.cases;
  const actual = namedArrays((await run(first)).gradients);
  for (const [path, { data }] of namedArrays(renamed(first.gradients)))
    expect([...actual.get(path).data], path).toEqual(near(data));
});

test("the attention weights that we leave out get no gradient there", () => {
  const { gradients } = oracle.cases[0];
  const unused = [0, 1].flatMap((depth) => [
    ...gradients[`dag.layers.${depth}.gat.linear.weight`][0].slice(0, width),
    ...gradients[`dag.layers.${depth}.gat.linear.bias`],
  ]);
  expect(Math.max(...unused.map(Math.abs))).toBeLessThan(1e-7);
});
