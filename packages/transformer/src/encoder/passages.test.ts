import { createRandom } from "@kec/core-graph";
import { randomInitialiser } from "@kec/nn";
import { mapArrays } from "@kec/runtime";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectClose, fixture } from "../fixtures.test-support.js";
import { createTextEncoder, initAdapters, loadEncoder, packTexts, withAdapters } from "../index.js";

const encoder = await loadEncoder(fixture("tiny-bert"));
const [opener] = encoder.tokenizer.encode("");
const turn = fc.array(fc.integer({ min: 10, max: 13 }), { maxLength: 3 }).map((words) => [opener, ...words]);
const histories = (turns) => turns.map((_, at) => turns.slice(0, at + 1).flat());

test("a turn's vector is the same alone, inside a longer passage and beside any others", async () => {
  const passages = createTextEncoder(encoder, "mean", opener);
  const conversations = fc.array(fc.array(turn, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(conversations, fc.nat(5), async (several, skipped) => {
      const sequences = several.flatMap(histories).filter((_, at) => at !== skipped + 1);
      const together = await passages.encode(sequences);
      for (const [at, sequence] of sequences.entries())
        expectClose(together[at], (await passages.encode([sequence]))[0], 1e-5);
    }),
    { seed: 1, numRuns: 25 },
  );
  await passages.dispose();
});

test("a turn reads its history, which is encoded once", async () => {
  const [first, other, second] = [20, 21, 22].map((word) => [opener, word]);
  const passages = createTextEncoder(encoder, "mean", opener);
  const [afterFirst, afterOther] = await passages.encode([first, other].map((start) => [...start, ...second]));
  expect(afterFirst).not.toEqual(afterOther);
  expect(packTexts(histories([first, other, second]), encoder.config, opener).ids.shape).toEqual([1, 6]);
  await passages.dispose();
});

test("adapters start as no change, and then act as their product added to the matrix", async () => {
  const init = randomInitialiser(createRandom(1));
  const [lower, top] = encoder.weights.layers;
  async function vectorOf(layers) {
    const text = createTextEncoder({ ...encoder, weights: { ...encoder.weights, layers } });
    return (await text.encode([[opener, 20, 21]]).finally(text.dispose))[0];
  }
  const adapters = initAdapters(init, top, 1);
  expectClose(await vectorOf(withAdapters([lower, top], [adapters])), await vectorOf([lower, top]), 1e-6);

  const learnt = mapArrays(adapters, ({ shape }) => init.normal(shape, 0.3));
  const merged = mapArrays(top, (array, path) => {
    const { up, down } = (path.endsWith(".weight") && learnt[path.split(".")[1]]) || {};
    const product = (at) => up.data[Math.floor(at / array.shape[1])] * down.data[at % array.shape[1]];
    return up ? { ...array, data: array.data.map((value, at) => value + product(at)) } : array;
  });
  expectClose(await vectorOf(withAdapters([lower, top], [learnt])), await vectorOf([lower, merged]), 1e-4);
});
