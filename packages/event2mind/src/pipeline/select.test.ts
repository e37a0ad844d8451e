import { Readable } from "node:stream";
import fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { expect, test } from "vitest";
import { readPhrases, selectEvents } from "./index.js";

function byAllPairs(phrases, limit) {
  const singles = phrases.filter((phrase) => phrases.indexOf(phrase) === phrases.lastIndexOf(phrase));
  const chosen = new Set(phrases.filter((phrase) => !singles.includes(phrase)));
  for (const a of singles) {
    for (const b of singles) {
      if ((a.length < b.length || (a.length === b.length && a < b)) && distance(a, b) <= limit) chosen.add(a);
    }
  }
  return [...chosen].sort();
}

test("keeps repeated phrases and the shorter of a close pair", () => {
  const phrases = ["PersonX купил домик", "PersonX спит", "PersonX купил дом", "PersonX читает газету", "PersonX спит"];
  expect(selectEvents(phrases)).toEqual([
    { event: "PersonX спит", count: 2 },
    { event: "PersonX купил дом", count: 1 },
  ]);
});

test("equals comparing all pairs", () => {
  const short = fc.array(fc.stringMatching(/^[abя ]{0,14}$/), { maxLength: 40, size: "max" });
  // Long variants of one phrase have more features than a signature has bits.
  const edit = fc.tuple(fc.nat(200), fc.nat(4), fc.string({ unit: "grapheme", maxLength: 4 }));
  const long = fc
    .tuple(fc.string({ minLength: 150, maxLength: 200 }), fc.array(edit, { maxLength: 40, size: "max" }))
    .map(([base, edits]) => edits.map(([at, cut, added]) => base.slice(0, at) + added + base.slice(at + cut)));
  fc.assert(
    fc.property(fc.oneof(short, long), fc.nat(6), (phrases, limit) => {
      const selected = selectEvents(phrases, limit).map(({ event }) => event);
      expect(selected.sort()).toEqual(byAllPairs(phrases, limit));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("phrases are read as plain lines or JSON", async () => {
  const input = (text) => Readable.from([Buffer.from(text)]);
  expect(await readPhrases(input("a  b\r\n\nc"))).toEqual(["a b", "c"]);
  expect(await readPhrases(input('{"event":"a  b","sentence":"d"}'))).toEqual(["a b"]);
  await expect(readPhrases(input('\n{"text":"c"}'))).rejects.toThrow(/line 2, field event/);
});
