import { createRandom } from "@kec/core-graph";
import { batchGraphs, NETWORK_CONFIG } from "@kec/dagnet";
import { randomInitialiser } from "@kec/nn";
import { compile, namedArrays, tf, valueAndGradients } from "@kec/runtime";
import { describe, expect, test } from "vitest";
import { KAG_LAYER } from "./kag.js";
import { skaig } from "./skaig.js";

const config = NETWORK_CONFIG.parse({ width: 12, window: 3 });
const init = randomInitialiser(createRandom(1));
const table = init.normal([20, config.width], 1);
const dialogue = (length, first) =>
  Array.from({ length }, (_, turn) => ({
    ...{ text: first + turn, emotion: "anger", selfKnowledge: 0 },
    neighbours: Array.from({ length: Math.min(turn, config.window) }, (_, back) => ({
      relation: "ID",
      knowledge: (turn + back) % 5,
    })),
  }));

describe.each([
  ["SKAIG", skaig().layer],
  ["KAG", KAG_LAYER],
])("%s", (_, layer) => {
  const weights = layer.init(init, config);
  const apply = (own, graph, texts) =>
    layer.apply(
      own,
      { nodes: tf.gather(texts, graph.texts), knowledge: tf.gather(texts, graph.knowledgeTexts), edges: graph.edges },
      config,
    );

  test("a dialogue gets the same states alone and padded in a batch", async () => {
    const program = compile(({ own, graph, texts }) => tf.transpose(apply(own, graph, texts), [1, 0, 2]));
    const run = (dialogues) =>
      program.run({ own: weights, texts: table, graph: batchGraphs(dialogues, config.window) });
    const [alone, padded] = [await run([dialogue(5, 1)]), await run([dialogue(5, 1), dialogue(8, 9)])];
    expect([...padded.data.slice(0, alone.data.length)]).toEqual(
      [...alone.data].map((value) => expect.closeTo(value, 4)),
    );
  });

  test("every matrix gets a gradient", async () => {
    const program = compile(({ own, graph, texts }) =>
      valueAndGradients((trained) => tf.sum(tf.exp(apply(trained, graph, texts))), own),
    );
    const { gradients } = await program.run({
      own: weights,
      texts: table,
      graph: batchGraphs([dialogue(6, 1)], config.window),
    });
    const idle = [...namedArrays(gradients)].filter(([, { data, shape }]) => shape.length > 1 && !data.some(Boolean));
    expect(idle.map(([path]) => path)).toEqual([]);
  });
});
