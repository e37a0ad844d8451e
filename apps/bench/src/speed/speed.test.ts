import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { saveModel } from "@kec/causes";
import { NETWORK_CONFIG } from "@kec/dagnet";
import { describe, expect, test } from "vitest";
import { networkContest, startNetwork } from "./contests/network.js";
import { predictContest, startPredicting } from "./contests/predict.js";
import { compareNumbers } from "./figures.js";
import { untrainedModel } from "./paper-model.js";
import { launchOf, race } from "./race.js";
import { compareRuns, speedTable } from "./result.js";

const node = (script) => ({ command: [process.execPath, "-e", script], env: {} });
const COUNTER = node(`let asked = 0;
  require("readline").createInterface(process.stdin).on("line", (round) =>
    console.log(JSON.stringify({ seconds: -1, answer: [Number(round), ++asked] })));`);
const job = { rounds: [0, 1, 2] };

test("a race leaves out the warm-up, and keeps a side's process", async () => {
  const [{ replies }] = await race([COUNTER], { job });
  expect(replies.flatMap(({ answer }) => answer)).toEqual([1, 2, 2, 3]);
});

test("a cold race starts a process for each round, and times it from outside", async () => {
  const [{ replies }] = await race([COUNTER], { job, cold: true });
  expect(replies.flatMap(({ answer }) => answer)).toEqual([1, 1, 2, 1]);
  expect(replies[0].seconds).toBeGreaterThan(0);
});

test.each([
  [node('throw new Error("No module named" + " torch")'), /No module named torch/],
  [{ command: ["/no/such/python"], env: {} }, /ENOENT/],
])("a side that fails is reported in its own words", async (launch, words) => {
  await expect(race([COUNTER, launch], { job })).rejects.toThrow(words);
});

describe("a comparison", () => {
  const side = (label) => ({ label, flopsPerRow: 10 });
  const sides = { float32: side("float32"), int8: side("int8"), peer: side("padded") };
  const contest = { sides, amounts: [8, 8, 8], sample: "", compare: compareNumbers };
  const run = (times, value) => ({
    replies: times.map((seconds) => ({ seconds, rows: 10, answer: [value], library: "Peer 1" })),
  });
  const compare = (ours, unit, value = 0.5) =>
    compareRuns(
      { name: "case", unit, ours, peer: "peer", target: 3 },
      contest,
      { [ours]: run([2, 100, 1], value), peer: run([4, 4, 5], 0.5) },
      200,
    );

  test("takes medians, and is above 1 when we are faster, for rates and times alike", () => {
    expect(compare("float32", "turns/s")).toMatchObject({ ours: 4, peer: 2, ratio: 2, peerName: "Peer 1, padded" });
    expect(compare("float32", "s")).toMatchObject({ ours: 0.25, peer: 0.5, ratio: 2 });
    expect(speedTable([compare("float32", "turns/s")])).toContain("| 4 | 2 | 2x | 3x: missed | - / - | 25% / 13% |");
  });

  test("refuses other answers in float32, and reports them in int8", () => {
    for (const value of [0.75, Number.NaN]) expect(() => compare("float32", "s", value)).toThrow(/another model/);
    expect(compare("int8", "s", 0.75).agreement).toEqual({ largestDifference: 0.25 });
  });
});

describe.skipIf(!process.env.KEC_DATA_DIR || !process.env.KEC_PYTHON)("the PyTorch peer", () => {
  test.each([
    ["probabilities", predictContest, startPredicting],
    ["losses and gradients", networkContest, startNetwork],
  ])("gives kec's %s in both of its styles", { timeout: 120_000 }, async (_, makeContest, start) => {
    const scratch = await mkdtemp(join(tmpdir(), "kec-speed-"));
    const [model, jobFile] = [join(scratch, "model"), join(scratch, "job.json")];
    const encoder = fileURLToPath(new URL("../../../../packages/transformer/fixtures/tiny-roberta", import.meta.url));
    await saveModel(model, await untrainedModel(encoder, NETWORK_CONFIG.parse({ width: 16, layers: 2 })));
    const { job: whole, sides } = await makeContest({ scratch, model, quick: true });
    const job = { ...whole, rounds: whole.rounds.slice(0, 2) };
    await writeFile(jobFile, JSON.stringify(job));

    const { answer } = await (await start(job))(1);
    const launches = [sides.authors, sides.tidy].map((side) => launchOf(side, jobFile, 1, process.env.KEC_PYTHON));
    for (const { replies } of await race(launches, { job })) {
      expect(compareNumbers(answer, replies[0].answer, false).largestDifference).toBeLessThan(1e-4);
    }
  });
});
