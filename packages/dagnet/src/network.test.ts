import { createRandom, EMOTIONS, interactionGraph } from "@kec/core-graph";
import { NO_DROPOUT, randomInitialiser } from "@kec/nn";
import { compile, namedArrays, tf, valueAndGradients } from "@kec/runtime";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { batchGraphs, batchPairs, createNetwork, NETWORK_CONFIG } from "./index.js";

const [WIDTH, WINDOW, TEXTS] = [6, 3, 12];
const NO_UNITS = { contextualKnowledgeUnit: false, selfLoopKnowledgeUnit: false };
const VARIANTS = {
  KEC: {},
  "- contextual knowledge unit": { contextualKnowledgeUnit: false },
  "- self-loop knowledge unit": { selfLoopKnowledgeUnit: false },
  "- emotion embeddings": { emotionWidth: 0 },
  "knowledge added to the message": { ...NO_UNITS, knowledgeInMessage: true },
  "with pair features": { pairFeatureWidth: 3 },
};

function setUp(variant) {
  const init = randomInitialiser(createRandom(0));
  const network = createNetwork(
    NETWORK_CONFIG.parse({ width: WIDTH, layers: 2, window: WINDOW, emotionWidth: 4, ...variant }),
  );
  return {
    network,
    weights: network.init(init, init.normal([EMOTIONS.length, 5], 1)),
    texts: init.normal([TEXTS, 5], 1),
  };
}

const graphOf = (turns) =>
  interactionGraph(turns, WINDOW).map((edges, at) => ({
    ...turns[at],
    selfKnowledge: (turns[at].text + 1) % TEXTS,
    neighbours: edges.map(({ source, relation }) => ({
      relation,
      knowledge: (turns[source].text + turns[at].text) % TEXTS,
    })),
  }));

const EXAMPLE = graphOf([..."ABAAC"].map((speaker, text) => ({ speaker, text, emotion: EMOTIONS[text] })));
const dialogue = fc.array(
  fc.record({
    speaker: fc.constantFrom("A", "B", "C"),
    text: fc.nat(TEXTS - 1),
    emotion: fc.constantFrom(...EMOTIONS),
  }),
  { minLength: 1, maxLength: 8 },
);

function encoder(variant) {
  const { network, ...constants } = setUp(variant);
  const program = compile(
    (graph, { weights, texts }) => network.encode(weights, texts, graph, NO_DROPOUT).turns,
    constants,
  );
  return async (graphs) => {
    const { data } = await program.run(batchGraphs(graphs, WINDOW));
    return graphs[0].flatMap((_, turn) => [
      ...data.subarray(turn * graphs.length * WIDTH, (turn * graphs.length + 1) * WIDTH),
    ]);
  };
}

describe.each(Object.entries(VARIANTS))("%s", (_, variant) => {
  test("a turn depends neither on the batch nor on later turns", () => {
    const encode = encoder(variant);
    return fc.assert(
      fc.asyncProperty(dialogue, dialogue, dialogue, async (start, later, other) => {
        const alone = await encode([graphOf(start)]);
        const continued = await encode([graphOf([...start, ...later]), graphOf(other)]);
        expect(continued.slice(0, alone.length)).toEqual(alone.map((value) => expect.closeTo(value, 5)));
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test("every weight gets a gradient", async () => {
    const { network, weights, texts } = setUp(variant);
    const pairs = EXAMPLE.map(({ emotion }, source) => ({
      source,
      target: 4,
      distance: 4 - source,
      sameSpeaker: false,
      sourceEmotion: emotion,
      targetEmotion: "fear",
    }));
    const gradients = await compile(
      (given) =>
        valueAndGradients(
          (own) =>
            tf.sum(
              network.score(
                own,
                network.encode(own, given.texts, given.graph, NO_DROPOUT).turns,
                given.pairs,
                NO_DROPOUT,
              ),
            ),
          given.weights,
        ).gradients,
    ).run({ weights, texts, graph: batchGraphs([EXAMPLE], WINDOW), pairs: batchPairs(pairs) });
    expect(
      [...namedArrays(gradients)].filter(([, { data }]) => data.every((value) => value === 0)).map(([path]) => path),
    ).toEqual([]);
  });
});

test("with no knowledge unit, a lone neighbour's knowledge counts only if it is added to the message", async () => {
  const withKnowledge = (knowledge) => [[EXAMPLE[0], { ...EXAMPLE[1], neighbours: [{ relation: "ID", knowledge }] }]];
  const [plain, added] = [encoder(NO_UNITS), encoder(VARIANTS["knowledge added to the message"])];
  expect(await plain(withKnowledge(3))).toEqual(await plain(withKnowledge(4)));
  expect(await added(withKnowledge(3))).not.toEqual(await added(withKnowledge(4)));
});
