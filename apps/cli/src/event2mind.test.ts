import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { jsonLines, kec, startKec } from "./cli.test-support.js";

test("infer answers each piped event in its language, and names the one that it cannot read", async () => {
  const input = "Anna drinks coffee\r\n???\r\nЧеловекX пьёт кофе\r\n";
  const { code, stdout, stderr } = await startKec(["event2mind", "infer", "--json", "--top", "2"], input).done;
  const answers = Array(2).fill({ text: expect.any(String), score: expect.any(Number) });
  expect(jsonLines(stdout)).toMatchObject([
    { event: "Anna drinks coffee", language: "en", xIntent: answers, xReact: answers, oReact: answers },
    { event: "ЧеловекX пьёт кофе", language: "ru", readAs: "PersonX пьет кофе" },
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('"???"')]);
}, 30_000);

test("infer refuses a sentence without quotes", async () => {
  expect(await kec("event2mind", "infer", "Anna", "sleeps")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"Anna sleeps"'),
  });
}, 30_000);

test("a model trained on a user's corpus finds its answers", async () => {
  const folder = await mkdtemp(join(tmpdir(), "kec-event2mind-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [rows, config, out] = ["rows.csv", "config.json", "model"].map((name) => join(folder, name));
  await writeFile(rows, 'mine,PersonX sleeps,"[""to rest""]","[""fresh""]","[""none""]",4,3\n');
  await writeFile(config, JSON.stringify({ minCount: 1, training: { epochs: 2 } }));
  const trained = await kec(
    "event2mind",
    "train",
    "--train",
    rows,
    "--dev",
    rows,
    "--config",
    config,
    "--out",
    out,
    "--json",
  );
  expect(jsonLines(trained.stdout).map(({ epoch }) => epoch)).toEqual([1, 2]);
  const scored = await kec("event2mind", "eval", "--model", out, "--data", rows, "--train", rows, "--json");
  expect(jsonLines(scored.stdout)).toMatchObject([
    { instances: 1, recall: { xIntent: { phrase: 1 } }, floor: { xIntent: { phrase: 1 } } },
  ]);
}, 30_000);
