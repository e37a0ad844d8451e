import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { loadBart } from "@kec/transformer";
import { expect, onTestFinished, test, vi } from "vitest";
import { filesUnder, temporaryFolder } from "../folder.test-support.js";
import { openKnowledgeSource } from "../index.js";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const TINY_BART = path("../../../transformer/fixtures/tiny-bart");
const PRINT = ["--import", "tsx", path("../../fixtures/print-knowledge.ts"), `comet:${TINY_BART}`];

async function useNewCache() {
  const folder = await temporaryFolder();
  vi.stubEnv("KEC_CACHE_DIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return join(folder, "comet");
}

async function generate(texts: string[], { model = TINY_BART, extraRelations = [] as string[] } = {}) {
  const source = await openKnowledgeSource(`comet:${model}`, { extraRelations });
  onTestFinished(source.dispose);
  return source.generate(texts);
}

/** Each write has a new nonce, so equal bytes mean that nothing was generated again. */
async function snapshot(cache: string) {
  return Promise.all((await filesUnder(cache)).sort().map((file) => readFile(file, "hex")));
}

test("each relation gets the five beams of its own prompt, and a repeat is generated once", async () => {
  const cache = await useNewCache();
  const texts = ["I won!", "It broke.", "I won!", "a", "b", "Why not?"];
  const results = await generate(texts, { extraRelations: ["XWANT", "xReact"] });
  const bart = await loadBart(TINY_BART);
  onTestFinished(() => bart.dispose());
  for (const [at, { extra, ...four }] of results.entries()) {
    const all = Object.entries({ ...four, ...extra });
    expect(all.map(([relation]) => relation)).toEqual(["xEffect", "xReact", "oEffect", "oReact", "xWant"]);
    const prompts = all.map(([relation]) => ({ text: texts[at], suffix: ` ${relation} [GEN]` }));
    const expected = await bart.generate(prompts, { beams: 5, returned: 5 });
    expect(all.map(([, phrases]) => phrases)).toEqual(expected.map((beams) => beams.texts.map((text) => text.trim())));
  }
  expect(new Set(results.flatMap(({ xEffect, oReact }) => [`${xEffect}`, `${oReact}`])).size).toBeGreaterThan(2);
  expect(await filesUnder(cache)).toHaveLength(5 * 5);
});

test("the cache serves the same model, flag and all, but not one with other settings", async () => {
  const cache = await useNewCache();
  const texts = ["Hello.", "word ".repeat(3000)];
  const first = await generate(texts);
  expect(first.map(({ truncated }) => truncated)).toEqual([undefined, true]);
  const stored = await snapshot(cache);

  const model = await temporaryFolder();
  await cp(TINY_BART, model, { recursive: true });
  expect(await generate(texts, { model })).toEqual(first);
  expect(await snapshot(cache)).toEqual(stored);

  for (const file of (await filesUnder(model)).filter((name) => /(^|[\\/]|generation_)config\.json$/.test(name))) {
    await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, "utf8")), length_penalty: 0.123 }));
  }
  await generate(texts, { model });
  expect(await filesUnder(cache)).toHaveLength(2 * stored.length);
});

test("a killed process keeps its work, and two at once finish it with the right results", async () => {
  const texts = Array.from({ length: 12 }, (_, at) => `Order ${at} is late.`);
  await useNewCache();
  const expected = await generate(texts);
  const cache = await useNewCache();

  const victim = spawn(process.execPath, [...PRINT, ...texts, ...Array.from({ length: 500 }, (_, at) => `${at}`)]);
  await once(victim.stdout, "data");
  victim.kill("SIGKILL");
  expect((await once(victim, "exit"))[0]).not.toBe(0);
  const kept = await Promise.all((await filesUnder(cache)).map(async (file) => ({ file, before: await stat(file) })));

  for (const { stdout } of await Promise.all(
    [1, 2].map(() => promisify(execFile)(process.execPath, [...PRINT, ...texts])),
  )) {
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual(expected);
  }
  const reused = await Promise.all(kept.map(async ({ file, before }) => (await stat(file)).mtimeMs === before.mtimeMs));
  expect(reused.filter(Boolean).length).toBeGreaterThanOrEqual(4);
  const stored = await snapshot(cache);
  expect(await generate(texts)).toEqual(expected);
  expect(await snapshot(cache)).toEqual(stored);
});

test("an unknown relation is refused before the model is looked for", async () => {
  await expect(generate([], { model: "no/model", extraRelations: ["xFeel"] })).rejects.toThrow(/"xFeel".*xWant/);
});
