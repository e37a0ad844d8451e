import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readWordVectors } from "./index.js";

const folder = mkdtempSync(join(tmpdir(), "kec-vectors-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const header = (entries) => `${entries.length} ${entries[0][1].length}\n`;
const glove = (entries, ending = "\n") => entries.map(([key, vector]) => `${key} ${vector.join(" ")}`).join(ending);
const text = (entries) => `${header(entries)}${glove(entries, " \r\n")}\n`;
const binary = (entries, ending = "\n") =>
  Buffer.concat(
    [header(entries), ...entries.flatMap(([key, v]) => [`${key} `, Float32Array.from(v).buffer, ending])].map((part) =>
      Buffer.from(part),
    ),
  );
async function read(path, words) {
  const { vectors } = await readWordVectors(path, words);
  return Object.fromEntries([...vectors].map(([word, vector]) => [word, [...vector]]));
}

test("every layout gives the same vectors", async () => {
  const number = fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const entry = fc.tuple(fc.stringMatching(/^[a-cя]{1,4}$/), fc.array(number, { minLength: 3, maxLength: 3 }));
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(entry, { minLength: 1, selector: ([key]) => key }), async (entries) => {
      const files = {
        "a.vec": text(entries),
        "a.vec.gz": gzipSync(text(entries)),
        "glove.txt": glove(entries),
        "a.bin": binary(entries),
        "a.bin.gz": gzipSync(binary(entries, "")),
      };
      const wanted = entries.filter((_, at) => at % 2 === 0);
      for (const [name, content] of Object.entries(files)) {
        expect(
          await read(
            save(name, content),
            wanted.map(([key]) => key),
          ),
        ).toEqual(Object.fromEntries(wanted));
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("vectors that straddle the stream's chunks are whole", async () => {
  const entries = Array.from({ length: 2000 }, (_, n) => [`w${n}`, Array(300).fill(n)]);
  for (const path of [save("big.bin", binary(entries)), save("big.vec", text(entries))]) {
    const { vectors } = await readWordVectors(
      path,
      entries.map(([key]) => key),
    );
    expect(entries.every(([key], n) => vectors.get(key).every((value) => value === n))).toBe(true);
  }
});

test("inflected words find their lemma_POS key, and coverage says so", async () => {
  const keys = ["печь_NOUN", "печь_VERB", "пить_VERB", "человек_NOUN", "ёлка_NOUN", "кофе_NOUN"];
  const path = save("tagged.vec", text(keys.map((key, at) => [key, [at, 0]])));
  const words = ["пеку", "пьет", "людей", "елка", "кофе", "чай"];
  expect(await read(path, words)).toEqual({ пеку: [1, 0], пьет: [2, 0], людей: [3, 0], елка: [4, 0], кофе: [5, 0] });
  const { coverage } = await readWordVectors(path, words);
  expect(coverage).toEqual({ wanted: 6, found: 5, byLemma: 3, share: 5 / 6, missing: ["чай"] });
});

test("a word's own lower-case vector beats an earlier lemma or capital", async () => {
  const path = save("forms.vec", text(["пить", "Apple", "пьёт", "apple"].map((key, at) => [key, [at, 0]])));
  expect(await read(path, ["пьет", "apple"])).toEqual({ пьет: [2, 0], apple: [3, 0] });
});

test.each([
  ["cut.bin", binary([["a", [1, 2]]], "").subarray(0, -1), /holds no vectors/],
  ["cut.vec", "2 2\na 1 2\n", /declares 2 vectors and holds 1/],
  ["short.vec", "1 3\na 1 2\n", /line 2 \("a"\) does not hold 3/],
  ["model.bin", Buffer.from("\xba\x16\x4f\x2f\n", "latin1"), /COUNT WIDTH/],
  ["plain.vec.gz", "1 2\na 1 2\n", /plain.vec.gz/],
])("%s is refused", (name, content, message) => expect(read(save(name, content), ["a"])).rejects.toThrow(message));
