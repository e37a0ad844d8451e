import { existsSync } from "node:fs";
import { cp, readdir, readFile, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { LABELLED, LABELLED_FILE, scratch, TINY_SETTINGS } from "../../../../packages/causes/src/tiny.test-support.js";
import { jsonLines, kec, startKec } from "../cli.test-support.js";

const folder = await scratch();
const [config, data, model] = ["config.json", "many.jsonl", "model"].map((name) => join(folder, name));
const trainInto = (out) => [
  "train",
  "--data",
  data,
  "--dev",
  LABELLED_FILE,
  "--config",
  config,
  "--epochs",
  "2",
  "--seed",
  "7",
  "--out",
  out,
  "--json",
];
let trained;

beforeAll(async () => {
  // Dropout and a tuned encoder, so that resuming has every kind of state to restore.
  await writeFile(
    config,
    JSON.stringify({ ...TINY_SETTINGS, tune: 1, batchSize: 1, network: { ...TINY_SETTINGS.network, dropout: 0.2 } }),
  );
  await writeFile(
    data,
    Array(80)
      .fill(LABELLED)
      .flat()
      .map((one) => JSON.stringify(one))
      .join("\n"),
  );
  trained = await kec(...trainInto(model));
});

test("train prints a line for each epoch, and leaves a checkpoint", async () => {
  expect(trained.code, trained.stderr).toBe(0);
  expect(jsonLines(trained.stdout).map(({ epoch }) => epoch)).toEqual([1, 2]);
  expect(await readdir(model)).toEqual(["config.json", "tokenizer.json", "training.json", "weights.safetensors"]);
});

test("a killed run resumes, and ends with the same weights", async () => {
  const out = join(folder, "killed");
  const { child, done } = startKec(trainInto(out));
  await vi.waitUntil(() => existsSync(join(out, "training-state.safetensors")), { timeout: 60_000, interval: 5 });
  child.kill("SIGKILL");
  expect((await done).code).toBe("SIGKILL");
  const resumed = await kec(...trainInto(out));
  expect(jsonLines(resumed.stdout).at(-1).loss).toBe(jsonLines(trained.stdout).at(-1).loss);
  const [ours, unbroken] = await Promise.all([out, model].map((one) => readFile(join(one, "weights.safetensors"))));
  expect(ours.equals(unbroken)).toBe(true);
});

test("eval writes every pair, and scores that file the same", async () => {
  const pairs = join(folder, "pairs.jsonl");
  const scored = await kec("eval", "--model", model, "--data", LABELLED_FILE, "--predictions", pairs, "--json");
  expect(JSON.parse(scored.stdout)).toMatchObject({ protocol: "all-pairs", positives: 9, negatives: 35 });
  expect(jsonLines(await readFile(pairs, "utf8"))).toHaveLength(44);
  expect((await kec("eval", "--score", pairs, "--data", LABELLED_FILE, "--json")).stdout).toBe(scored.stdout);
});

async function damagedModel() {
  const copy = join(folder, "damaged");
  await cp(model, copy, { recursive: true });
  await truncate(join(copy, "weights.safetensors"), 20_000);
  return copy;
}

async function fileOf(turns) {
  const path = join(await scratch(), "bad.jsonl");
  await writeFile(path, `${JSON.stringify(LABELLED[0])}\n${JSON.stringify({ turns })}\n`);
  return path;
}

const trainOn = async (turns) => ["train", "--data", await fileOf(turns), "--out", model];

test.each([
  ["a missing file", () => ["train", "--data", "absent.jsonl", "--out", model], /absent.jsonl: no such/],
  ["a malformed record", () => trainOn([{ speaker: "A" }]), /line 2, turn 1: "text" is missing/],
  [
    "an unknown emotion",
    () => trainOn([{ speaker: "A", text: "Hi", emotion: "peckish" }]),
    /line 2, turn 1: unknown emotion/,
  ],
  [
    "a forward cause",
    () => trainOn([{ speaker: "A", text: "Hi", emotion: "joy", causes: [2] }]),
    /line 2, turn 1: turn 2 is marked/,
  ],
  ["another run's folder", () => [...trainInto(model), "--seed", "8"], /other settings or data/],
  [
    "a damaged checkpoint",
    async () => ["eval", "--model", await damagedModel(), "--data", LABELLED_FILE],
    /weights.safetensors: .*cut short/,
  ],
  ["predictions over the data", () => ["eval", "--data", data, "--predictions", data, "--force"], /also an input/],
])("%s gives one message and exit 2, and overwrites nothing", async (_, args, message) => {
  const before = await readFile(join(model, "weights.safetensors"));
  const { code, stdout, stderr } = await kec(...(await args()));
  expect([code, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringMatching(message)]]);
  expect(before.equals(await readFile(join(model, "weights.safetensors")))).toBe(true);
});
