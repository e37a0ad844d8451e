import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratch } from "../../../../packages/causes/src/tiny.test-support.js";
import { jsonLines, kec, startKec } from "../cli.test-support.js";

/** .ci/export installs one with onnx, onnxruntime and tokenizers. */
const PYTHON = process.env.KEC_TEST_PYTHON;
const CHAT = "examples/support-chat.txt";
const VALIDATE = `
import glob, onnx
for path in glob.glob("exported/*.onnx"): onnx.checker.check_model(path, full_check=True)
`;

test.skipIf(!PYTHON)("the documented Python gives the causes and emotions of kec explain", async () => {
  const cwd = await scratch();
  const exported = await kec("export", "--out", join(cwd, "exported"), "--inputs", CHAT);
  expect(exported.code, exported.stderr).toBe(0);
  const page = await readFile(new URL("../../../../docs/export.md", import.meta.url), "utf8");
  const script = [...page.matchAll(/```python\n(.*?)```/gs)].map(([, code]) => code).join("");
  const env = { ...process.env, ORT_DISABLE_TELEMETRY: "1" };
  const { stdout } = await promisify(execFile)(PYTHON, ["-c", VALIDATE + script], { cwd, env });

  const [{ turns }] = jsonLines((await kec("explain", CHAT, "--json")).stdout);
  const causes = turns.flatMap(({ turn, causes }) =>
    causes.sort((a, b) => b.turn - a.turn).map((cause) => [turn, cause.turn, expect.closeTo(cause.probability, 3)]),
  );
  expect(causes.length).toBeGreaterThan(0);
  expect([...stdout.matchAll(/turn (\d+) <- turn (\d+): (.+)/g)].map((match) => match.slice(1).map(Number))).toEqual(
    causes,
  );

  const chat = JSON.parse(/^texts = (.*)/m.exec(script)[1]).map((text, at) => ({ speaker: "AB"[at % 2], text }));
  const [explained] = jsonLines(
    (await startKec(["explain", "-", "--json"], JSON.stringify({ turns: chat })).done).stdout,
  );
  expect(stdout.trim().split("\n").at(-1)).toBe(explained.turns.map(({ emotion }) => emotion).join(" "));
});
