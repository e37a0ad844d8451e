import { writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { RELATIONS } from "@kec/core-graph";
import { loadCorpus } from "@kec/reccon-data";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../folder.test-support.js";
import { byRelation, knowledgeLine, openKnowledgeSource, ratedKnowledge } from "../index.js";

const WON = { xEffect: ["smiles"], xReact: ["happy", "none"], oEffect: [], oReact: ["sad"] };
const LINE = JSON.stringify({ text: "I won!", ...byRelation((name) => WON[name].map((text) => ({ text }))) });

async function fileOf(contents: string | Buffer) {
  const path = join(await temporaryFolder(), "knowledge.jsonl");
  await writeFile(path, contents);
  return path;
}

describe("JSON Lines", () => {
  test("whatever a source generates is read back the same, in any order", async () => {
    const phrases = fc.array(fc.string({ unit: "binary" }), { maxLength: 3 });
    const knowledge = fc.record(
      { ...byRelation(() => phrases), truncated: fc.constant(true) },
      { requiredKeys: [...RELATIONS] },
    );
    const property = fc.asyncProperty(fc.array(fc.tuple(fc.string({ unit: "binary" }), knowledge)), async (rows) => {
      const table = new Map(rows.map(([text, value], at) => [`${at}:${text}`, value]));
      const generate = async (texts) => texts.map((text) => table.get(text));
      let lines = "";
      for await (const rated of ratedKnowledge({ name: "", generate, dispose: async () => {} }, table.keys())) {
        lines += knowledgeLine(rated);
      }
      const source = await openKnowledgeSource(await fileOf(lines));
      expect(await source.generate([...table.keys()].reverse())).toEqual([...table.values()].reverse());
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test("a byte-order mark, CRLF, blank lines and a text's spacing change nothing", async () => {
    const source = await openKnowledgeSource(await fileOf(`\ufeff${LINE}\r\n\r\n`));
    expect(await source.generate(["I won!", " I\u00a0 won!\n"])).toEqual([WON, WON]);
  });

  test("the name does not depend on the working folder", async () => {
    const path = await fileOf(LINE);
    expect((await openKnowledgeSource(relative(".", path))).name).toBe(path);
  });

  test("a missing text is an error", async () => {
    const source = await openKnowledgeSource(await fileOf(LINE));
    await expect(source.generate(["I won!", "I lost."])).rejects.toMatchObject({
      code: "MISSING_KNOWLEDGE",
      message: expect.stringContaining('"I lost."'),
    });
  });

  test.each([
    [`${LINE}\n\n${LINE.slice(0, 30)}`, /line 3 is not JSON/],
    [`${LINE}\n${LINE.replace("oReact", "other")}`, /line 2, field oReact/],
    [Buffer.from(LINE, "utf16le"), /UTF-8/],
    [Buffer.from(LINE.replace("won", "café"), "latin1"), /UTF-8/],
  ])("a bad file is refused with the place or the cause (%#)", async (contents, message) => {
    await expect(openKnowledgeSource(await fileOf(contents))).rejects.toThrow(message);
  });
});

test("none gives empty lists, and rating keeps the order across batches", async () => {
  const texts = Array.from({ length: 300 }, (_, at) => `${at % 7}`);
  const results = [];
  for await (const result of ratedKnowledge(await openKnowledgeSource("none"), texts)) results.push(result);
  expect(results).toEqual(texts.map((text) => ({ text, relations: byRelation(() => []) })));
});

test("an unknown source, or a relation that it lacks, is refused with the choices", async () => {
  await expect(openKnowledgeSource("comett")).rejects.toThrow(/"comett".*bundled, comet/);
  await expect(openKnowledgeSource("none", { extraRelations: ["xWant"] })).rejects.toThrow(/use the source comet/);
});

describe.skipIf(!process.env.KEC_DATA_DIR)("published generations", () => {
  const textsOf = async (split) =>
    (await loadCorpus("reccon-dd", split)).flatMap(({ turns }) => turns.map(({ text }) => text));

  test("top1 is the first of the five stored beams other than none, for every test turn", async () => {
    const texts = await textsOf("test");
    const five = await (await openKnowledgeSource("stored")).generate(texts);
    expect(new Set(five.flatMap((turn) => RELATIONS.map((name) => turn[name].length)))).toEqual(new Set([5]));
    expect(await (await openKnowledgeSource("top1")).generate(texts)).toEqual(
      five.map((turn) => byRelation((name) => [turn[name].find((phrase) => phrase !== "none")])),
    );
  });

  test("only top1 has the training turns", async () => {
    const texts = await textsOf("train");
    expect(await (await openKnowledgeSource("top1")).generate(texts)).toHaveLength(8206);
    await expect((await openKnowledgeSource("stored")).generate(texts)).rejects.toThrow(/dev and test/);
  });
});
