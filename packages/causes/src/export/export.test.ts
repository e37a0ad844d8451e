import { readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { EMOTIONS } from "@kec/core-graph";
import { expect, test } from "vitest";
import { createExplainer, exportModel } from "../index.js";
import { LABELLED, scratch, trainTiny } from "../tiny.test-support.js";

process.env.ORT_DISABLE_TELEMETRY = "1";
const { InferenceSession, Tensor } = createRequire(new URL("../../../runtime/", import.meta.url))("onnxruntime-node");
const ints = (values, shape = [values.length]) => new Tensor("int32", values, shape);

const turns = LABELLED.flatMap((one) => one.turns).map(({ text, emotion }, at) => ({
  text,
  emotion,
  speaker: "ABBBBBBCA"[at % 9],
}));
const CONVERSATIONS = [
  { id: "one turn", turns: [{ speaker: "A", text: "Oh no!", emotion: "fear" }] },
  { id: "past the look-back", turns },
];

async function encode(encoder, texts) {
  const length = Math.max(...texts.map((tokens) => tokens.length));
  const grid = (value) =>
    ints(
      texts.flatMap((tokens) => Array.from({ length }, (_, at) => (at < tokens.length ? value(tokens[at]) : 0))),
      [texts.length, length],
    );
  return (await encoder.run({ input_ids: grid((id) => id), attention_mask: grid(() => 1) })).vectors;
}

test.each([
  { pooling: "mean" },
  { pooling: "max" },
  { passageTokens: 120, tune: 1, adapterRank: 2, encoderLearningRate: 0.02 },
])("the graphs give the explainer's emotions and causes, with %j", async (settings) => {
  const [{ out: model }, out] = [await trainTiny(settings), await scratch()];
  await exportModel(out, { model, inputs: CONVERSATIONS });
  const [encoder, recogniser, causes] = await Promise.all(
    ["encoder", "emotions", "causes"].map((name) => InferenceSession.create(join(out, `${name}.onnx`))),
  );
  const explainer = await createExplainer({ model, threshold: 0 });
  const lines = (await readFile(join(out, "inputs.jsonl"), "utf8")).trim().split("\n");
  expect(lines).toHaveLength(CONVERSATIONS.length);

  for (const [at, { tokens, knowledge, ...labels }] of lines.map((line) => JSON.parse(line)).entries()) {
    const shared = { vectors: await encode(encoder, tokens), speakers: ints(labels.speakers) };
    const { probabilities } = await causes.run({
      ...shared,
      emotions: ints(labels.emotions),
      knowledge: (await encode(encoder, knowledge.flat())).reshape([
        tokens.length,
        knowledge[0].length,
        shared.vectors.dims[1],
      ]),
    });
    const expected = (await explainer.explain(CONVERSATIONS[at])).turns.flatMap(({ turn, causes: found }) =>
      Array.from({ length: probabilities.dims[1] }, (_, back) => found.find((cause) => cause.turn === turn - back)),
    );
    expect([...probabilities.data]).toEqual(expected.map((cause) => expect.closeTo(cause?.probability ?? 0, 3)));

    const recognised = await recogniser.run(shared);
    const unlabelled = CONVERSATIONS[at].turns.map(({ speaker, text }) => ({ speaker, text }));
    expect((await explainer.explain({ turns: unlabelled })).turns).toMatchObject(
      Array.from(recognised.emotions.data, (emotion, turn) => ({
        emotion: EMOTIONS[emotion],
        emotionProbability: expect.closeTo(recognised.probabilities.data[turn * EMOTIONS.length + emotion], 3),
      })),
    );
  }
  await explainer.dispose();
});

test("a model without a recogniser has no emotion graph, and a folder in use is left alone", async () => {
  const [{ out: model }, out, used] = [await trainTiny({ recogniser: false }), await scratch(), await scratch()];
  await exportModel(out, { model });
  expect(await readdir(out)).toEqual(["causes.onnx", "encoder.onnx", "settings.json", "tokenizer.json"]);
  await writeFile(join(used, "notes.txt"), "");
  await expect(exportModel(used, { model })).rejects.toThrow("not an empty folder");
  expect(await readdir(used)).toEqual(["notes.txt"]);
});
