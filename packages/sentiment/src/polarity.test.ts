import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { polarity, splitByPolarity, turnKnowledge } from "./index.js";
import { firstSenses } from "./lexicon.js";

function rows(path, separator) {
  const lines = readFileSync(new URL(path, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => line.split(separator));
}

describe("polarity", () => {
  // COMET's phrases for RECCON-DD's dev split, rated by the authors' method: NLTK's tagger and SentiWordNet.
  const reference = rows("../fixtures/polarity.tsv", "\t");
  const occurrences = (some) => some.reduce((sum, row) => sum + Number(row[2]), 0);

  test.each(["positive", "negative", "neutral"])("agrees with NLTK on 90%% of %s occurrences", (expected) => {
    const rated = reference.filter((row) => row[1] === expected);
    const agreeing = rated.filter(([phrase]) => polarity(phrase) === expected);
    expect(occurrences(agreeing) / occurrences(rated)).toBeGreaterThanOrEqual(0.9);
  });

  test.each([
    ["sad", "negative"],
    ["annoyed", "negative"],
    [" Happy. ", "positive"],
    ["I’m sorry", "negative"],
    ["gets a receipt", "neutral"],
    ["relieved", "neutral"],
    ["glad", "neutral"],
    ["", "neutral"],
    ["грустно", "neutral"],
  ])("%j is %s", (phrase, expected) => expect(polarity(phrase)).toBe(expected));

  test("answers the same after the memo has overflowed", () => {
    for (let index = 0; index < 21_000; index++) polarity(`${index}`);
    expect(polarity("sad")).toBe("negative");
  });
});

describe("the lexicon", () => {
  test("finds every listed word, the first and last included", () => {
    const table = rows("../data/first-senses.txt", " ");
    const sample = table.filter((_, index) => index % 7 === 0 || index === table.length - 1);
    const found = (word) =>
      firstSenses(word)
        .map((sense) => `${sense.part}${sense.positive}${sense.negative}`)
        .join("");
    expect(sample.filter(([word, senses]) => !found(word).startsWith(senses))).toEqual([]);
    expect(["", "aaaaa", "zzzzz"].flatMap(firstSenses)).toEqual([]);
  });

  test("reads regular and irregular forms as their base", () => {
    const verb = (word) => firstSenses(word).find(({ part }) => part === "v");
    for (const form of ["loves", "loved", "loving"])
      expect(verb(form)).toEqual({ part: "v", positive: 4, negative: 0 });
    expect(verb("went")).toEqual({ part: "v", positive: 0, negative: 0 });
  });
});

describe("the split", () => {
  test("puts effects first, keeps repeats, and drops `none` and unscored phrases", () => {
    expect(
      turnKnowledge({
        xEffect: [" good", " none", "gets a hug"],
        xReact: ["happy", "good", "sad", "NONE."],
        oEffect: ["", "qzxv"],
        oReact: ["worried"],
      }),
    ).toEqual({
      speaker: { positive: ["good", "happy", "good"], negative: ["sad"], neutral: ["gets a hug"] },
      others: { positive: [], negative: ["worried"], neutral: [] },
    });
  });

  test("files any phrase once at most, under its own polarity", () => {
    const word = fc.oneof(fc.constantFrom("sad", "happy", "is", "the", "none"), fc.string({ unit: "binary" }));
    const phrase = fc.array(word, { maxLength: 3 }).map((words) => words.join(" "));
    fc.assert(
      fc.property(phrase, (text) => {
        const filled = Object.entries(splitByPolarity([text])).filter(([, set]) => set.length > 0);
        expect([[], [[polarity(text), [text.trim()]]]]).toContainEqual(filled);
      }),
      { seed: 1 },
    );
  });
});
