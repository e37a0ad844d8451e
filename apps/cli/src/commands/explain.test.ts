import { existsSync, statSync } from "node:fs";
import { appendFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import {
  alike,
  LABELLED,
  LABELLED_FILE,
  scratch,
  trainTiny,
} from "../../../../packages/causes/src/tiny.test-support.js";
import { jsonLines, kec, startKec } from "../cli.test-support.js";

const folder = await scratch();
const asLines = (conversations) => conversations.map((one) => `${JSON.stringify(one)}\n`).join("");
let explain;

beforeAll(async () => {
  explain = ["explain", "--model", (await trainTiny()).out];
});

test("its JSON has the documented fields, and is valid labelled data", async () => {
  const { stdout } = await kec(...explain, LABELLED_FILE, "--json", "--threshold", "0");
  const cause = { turn: 3, probability: expect.any(Number), kind: "self", knowledge: expect.any(Array) };
  expect(jsonLines(stdout)[0].turns[2]).toEqual({
    ...{
      turn: 3,
      speaker: "Customer",
      text: "This is outrageous!",
      emotion: "anger",
      emotionSource: "given",
      emotionProbability: 1,
    },
    causes: expect.arrayContaining([expect.objectContaining(cause)]),
  });
  const scored = await startKec(["eval", ...explain.slice(1), "--data", "-", "--threshold", "0", "--json"], stdout)
    .done;
  expect(JSON.parse(scored.stdout).posF1).toBe(100);
});

test("a bad record is reported with its line, the rest go on, and the exit code is 2", async () => {
  const { code, stdout, stderr } = await startKec(
    [...explain, "-", "--json"],
    `${asLines([LABELLED[0]])}{"turns": 3}\n${asLines([LABELLED[1]])}`,
  ).done;
  expect([code, jsonLines(stdout).map(({ id }) => id)]).toEqual([2, [LABELLED[0].id, LABELLED[1].id]]);
  expect(stderr).toContain("line 2");
});

test("output inside an input folder is refused", async () => {
  expect((await kec(...explain, folder, "--out", join(folder, "again.jsonl"))).stderr).toContain(
    "would be read as input",
  );
});

test("it writes a page and a summary", async () => {
  const page = join(folder, "report.html");
  const { stdout } = await kec(
    ...explain,
    LABELLED_FILE,
    "--emotion",
    "anger",
    "--threshold",
    "0",
    "--csv",
    "--html",
    page,
  );
  expect(stdout).toContain("anger");
  expect(stdout).not.toContain("wedding");
  expect(await readFile(page, "utf8")).toContain("wedding photos");
});

test("a killed run resumes with no conversation lost or doubled, and only on the same input", async () => {
  const [archive, out] = [join(folder, "archive.jsonl"), join(folder, "out.jsonl")];
  const many = Array.from({ length: 12_000 }, (_, id) => ({ ...LABELLED[id % LABELLED.length], id: `${id}` }));
  await writeFile(archive, asLines(many));
  const command = [...explain, archive, "--json", "--out", out];
  const { child, done } = startKec(command);
  const recorded = async () => JSON.parse(await readFile(join(folder, ".out.jsonl.progress"), "utf8")).conversations;
  await vi.waitUntil(async () => existsSync(out) && (await recorded()) > 0, { timeout: 60_000, interval: 5 });
  child.kill("SIGKILL");
  await done;
  expect(await recorded()).toBeLessThan(many.length);
  await appendFile(out, '{"id":"torn');

  const { size } = statSync(out);
  expect((await kec(...command)).stderr).toContain("--resume to continue it");
  expect((await kec(...explain, LABELLED_FILE, "--json", "--out", out, "--resume")).stderr).toContain(
    "cannot be resumed",
  );
  expect(statSync(out).size).toBe(size);

  expect((await kec(...command, "--resume")).code).toBe(0);
  const written = jsonLines(await readFile(out, "utf8"));
  expect(written.map(({ id }) => id)).toEqual(many.map(({ id }) => id));
  expect(written.at(-LABELLED.length).turns).toEqual(alike(written[0].turns));
});
