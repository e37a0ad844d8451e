import { stat } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { RELATIONS } from "@kec/core-graph";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { filesUnder } from "../folder.test-support.js";
import { byRelation, openKnowledgeSource, turnWords } from "../index.js";

const source = await openKnowledgeSource();
afterAll(source.dispose);

test.each([
  [
    ["it's", "broken", "!"],
    "It's broken!",
    "It ’ s broken !",
    "IT’S  BROKEN!!!",
    "it`s\u200b broken!",
    "\x1b[31mIt's broken!\x1b[0m",
  ],
  [["i", "don't", "know"], "I don't know.", "I do n't know .", "i dont know", "I don ’ t know"],
  [["the", "cafe", "sign"], "The café sign", "the 'cafe' sign", "ＴＨＥ cafe\u0301\nsign"],
])("spellings of %j are read alike", (words, ...spellings) => {
  for (const text of spellings) expect(turnWords(text).words).toEqual(words);
});

test("letter case never matters", () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ unit: fc.constantFrom(..."aSßẞİıςΣ'nt ") }));
  const property = fc.property(text, (given) => {
    expect(turnWords(given.toUpperCase())).toEqual(turnWords(given.toLowerCase()));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("gives five distinct phrases a relation, which follow the text", async () => {
  const [failed, hired] = await source.generate(["I failed my driving test again.", "I got the job!"]);
  for (const relation of RELATIONS) expect(new Set(failed[relation]).size).toBe(5);
  expect([failed, hired].map(({ xReact }) => xReact.includes("sad"))).toEqual([true, false]);
  expect([failed, hired].map(({ xReact }) => xReact.includes("proud"))).toEqual([false, true]);
});

test("a result does not depend on the batch", async () => {
  const words = "my order is late you never answer thanks great dog ? ! zzzq".split(" ");
  const texts = fc
    .sample(fc.array(fc.constantFrom(...words), { maxLength: 30 }), { seed: 1, numRuns: 150 })
    .map((list) => list.join(" "));
  const together = await source.generate(texts);
  for (const [at, text] of texts.entries()) expect(await source.generate([text])).toEqual([together[at]]);
  expect(await source.generate([])).toEqual([]);
});

test("an over-long text is cut at 128 words, and says so", async () => {
  const start = "It is broken again. ".repeat(32);
  const [whole, cut] = await source.generate([start, start + "Thanks, wonderful! ".repeat(5000)]);
  expect(whole.truncated).toBeUndefined();
  expect(cut).toEqual({ ...whole, truncated: true });
});

test("a text with no known word gets no phrases", async () => {
  const texts = ["", "😡!", "Заказ не пришёл?", "12"];
  expect(await source.generate(texts)).toEqual(texts.map(() => byRelation(() => [])));
});

test("the model is under 6 MB", async () => {
  const files = await filesUnder(fileURLToPath(new URL("../../../../models/knowledge/model", import.meta.url)));
  const sizes = await Promise.all(files.map(async (file) => (await stat(file)).size));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(6e6);
});
