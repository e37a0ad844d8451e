import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import {
  createEvent2Mind,
  DIMENSIONS,
  evaluateModel,
  instances,
  loadModel,
  loadSeq2Seq,
  modelConfig,
  readModelConfig,
  trainEvent2Mind,
} from "../index.js";

const scratch = await mkdtemp(join(tmpdir(), "event2mind-"));
afterAll(() => rm(scratch, { recursive: true }));

const row = (event: string, intent: string, feels: string) => ({
  source: "test",
  event,
  xIntent: [intent],
  xReact: [feels],
  oReact: ["none"],
});
const ENGLISH = instances([
  row("PersonX drinks coffee", "to wake up", "alert"),
  row("PersonX loses the keys", "none", "upset"),
  row("PersonX sleeps", "to rest", "fresh"),
]);
const RUSSIAN = instances([
  row("PersonX пьет кофе", "проснуться", "бодрый"),
  row("PersonX читает книгу", "узнать", "умный"),
]);
const SMALL = {
  minCount: 1,
  sourceMinCount: 1,
  network: { sourceEmbedding: 8, targetEmbedding: 8, width: 8 },
  training: { epochs: 1 },
};

async function writeConfig(name: string, config: object) {
  await writeFile(join(scratch, name), JSON.stringify(config));
  return readModelConfig(join(scratch, name));
}

test("the classifier learns a handful of events, and answers from its folder", async () => {
  const encoder = fileURLToPath(new URL("../../../transformer/fixtures/tiny-bert", import.meta.url));
  const network = { encoder, hidden: 32, dropout: 0 };
  const config = modelConfig({
    kind: "classifier",
    minCount: 1,
    network,
    training: { epochs: 60, learningRate: 0.02 },
  });
  const out = join(scratch, "classifier");
  await trainEvent2Mind({ train: ENGLISH, dev: ENGLISH, out, config });
  const model = createEvent2Mind({ model: out });
  const found = await model
    .infer(["Anna drinks coffee", "PersonX loses the keys", "Tom sleeps"])
    .finally(model.dispose);
  expect(found.map(({ xIntent, xReact }) => [xIntent[0].text, xReact[0].text])).toEqual([
    ["wake up", "alert"],
    ["none", "upset"],
    ["rest", "fresh"],
  ]);
});

test("the loss that chose the epoch is the saved model's, and a finished run is not repeated", async () => {
  const options = { train: ENGLISH, dev: ENGLISH, out: join(scratch, "learnt"), config: modelConfig(SMALL) };
  const { history } = await trainEvent2Mind(options);
  const model = await loadModel(options.out);
  expect((await evaluateModel(model, ENGLISH, ENGLISH).finally(model.dispose)).loss).toBeCloseTo(
    Number(history[0].devLoss),
    5,
  );
  expect((await trainEvent2Mind(options)).history).toEqual(history);
  await expect(trainEvent2Mind({ ...options, train: RUSSIAN })).rejects.toThrow(/other settings or data/);
});

test("word vectors stay frozen, and an unseen form of a word is read as its lemma", async () => {
  await writeFile(join(scratch, "words.vec"), "3 2\nпить_VERB 1 2\nкофе_NOUN 3 4\nчитать_VERB 5 6\n");
  const config = await writeConfig("vectors.json", { ...SMALL, vectors: "words.vec" });
  const out = join(scratch, "vectors");
  const { coverage } = await trainEvent2Mind({ train: RUSSIAN, dev: RUSSIAN, out, config });
  expect(coverage).toEqual({ wanted: 5, found: 3, share: 0.6 });
  const { weights, source } = await loadSeq2Seq(out, DIMENSIONS);
  expect([...weights.embedding.data.subarray(2 * source.indexOf("пьет"))].slice(0, 2)).toEqual([1, 2]);
  const model = await loadModel(out);
  const [seen, otherForm, otherWord] = await model
    .generate([["читает"], ["читала"], ["бегала"]])
    .finally(model.dispose);
  expect(otherForm).toEqual(seen);
  expect(otherWord).not.toEqual(seen);
});

test("bad input is refused before the folder is made", async () => {
  const options = { train: ENGLISH, dev: ENGLISH, out: join(scratch, "refused") };
  await writeFile(join(scratch, "russian.vec"), "1 2\nкофе 3 4\n");
  const config = modelConfig({ ...SMALL, vectors: join(scratch, "russian.vec") });
  await expect(trainEvent2Mind({ ...options, config })).rejects.toThrow(/vectors for only 0/);
  await expect(trainEvent2Mind({ ...options, dev: [] })).rejects.toThrow(/dev data has no rows/);
  await expect(trainEvent2Mind(options)).rejects.toThrow(/lower "minCount"/);
  await expect(writeConfig("typo.json", { network: { cel: "lstm" } })).rejects.toThrow(
    /typo\.json, field network.*cel/,
  );
  expect(existsSync(options.out)).toBe(false);
});
