import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, variantOf } from "../fixtures.test-support.js";
import { readPytorchWeights } from "./pytorch.js";

const FORMATS = ["views-zip.bin", "views-legacy.bin"];

test.each(FORMATS)("%s: reads shared, strided and narrow tensors", async (file) => {
  const arrays = await readPytorchWeights(fixture(file));
  const grid = [...Array(12).keys()];
  expect(Object.fromEntries([...arrays].map(([name, { shape, data }]) => [name, [shape, [...data]]]))).toEqual({
    whole: [[3, 4], grid],
    half: [[3, 4], grid],
    transposed: [
      [4, 3],
      [0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11],
    ],
    part: [
      [2, 2],
      [5, 6, 9, 10],
    ],
    long: [[4], [0, 1, 2, 3]],
  });
});

test("refuses a pickle that names a function", async () => {
  await expect(readPytorchWeights(fixture("not-weights.bin"))).rejects.toThrow(/asks for "posix.getcwd"/);
});

test.each(FORMATS)("%s: a file cut anywhere is reported as damaged", async (file) => {
  const bytes = readFileSync(fixture(file));
  const cutAt = async (end) => {
    const path = join(variantOf("tiny-bert", { "cut.bin": bytes.subarray(0, end) }), "cut.bin");
    await expect(readPytorchWeights(path)).rejects.toMatchObject({ code: "DAMAGED_WEIGHTS" });
  };
  await fc.assert(fc.asyncProperty(fc.nat(bytes.length - 1), cutAt), { seed: 1, numRuns: 25 });
});
