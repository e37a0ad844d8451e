import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeResult } from "../results.js";
import { compareRuns } from "./compare.js";

const scores = (posF1, more) => ({
  protocol: "all-pairs",
  positives: 9,
  negatives: 20,
  posF1,
  negF1: 90,
  macroF1: 1,
  ...more,
});
const folder = await mkdtemp(join(tmpdir(), "kec-compare-"));
async function own(name, runs) {
  await writeFile(join(folder, name), runs.map((run) => `${JSON.stringify(run)}\r\n`).join(""));
  return join(folder, name);
}
for (const [at, posF1] of [1, 2, 3, 50].entries())
  await writeResult(folder, `row.${at + 1}`, { seed: at + 1, test: scores(posF1) });

test("a user's runs are paired with a row's by seed", async () => {
  const [positive, negative] = await compareRuns(
    await own(
      "own.jsonl",
      [2, 4, 6].map((f1) => scores(f1)),
    ),
    "row",
    folder,
  );
  // The differences 1, 2, 3 give t = √12 with two degrees of freedom, where p = 1 - t / √(2 + t²).
  expect(positive).toMatchObject({
    first: { runs: 3, mean: 4, deviation: 2 },
    second: { runs: 4, mean: 14 },
    pairs: 3,
  });
  expect(positive.p).toBeCloseTo(1 - Math.sqrt(12 / 14), 8);
  expect(negative.p).toBeUndefined();
});

test("it refuses runs on other pairs, repeated seeds and unknown rows", async () => {
  const compare = async (runs) => compareRuns(await own("bad.jsonl", runs), "row", folder);
  await expect(compare([scores(1, { negatives: 5 })])).rejects.toThrow("different pairs");
  await expect(compare([scores(1, { seed: 2 }), scores(1)])).rejects.toThrow("same seed");
  await expect(compare([{ posF1: 1 }])).rejects.toThrow("line 1, field protocol");
  await expect(compareRuns("nothing", "row", folder)).rejects.toThrow("nothing has no test scores");
});

test("a row can come from another folder", async () => {
  const [{ first, pairs }] = await compareRuns(join(folder, "row"), join(folder, "row"), "missing");
  expect([first.mean, pairs]).toEqual([14, 4]);
});
