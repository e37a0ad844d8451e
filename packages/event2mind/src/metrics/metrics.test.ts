import { describe, expect, test } from "vitest";
import { byDimension, instances, loadEventCorpus } from "../corpus/index.js";
import { floorRecall, phraseRecall, recallAt10, unigramRecall } from "./index.js";

test("unigram recall counts gold tokens, repeats included, across the first ten answers", () => {
  expect(unigramRecall(["a", "a", "b", "c"], [["x", "a"], ["c"]])).toBe(0.75);
  expect(unigramRecall(["a"], [...Array(10).fill(["x"]), ["a"]])).toBe(0);
});

test("phrase recall needs the whole phrase and nothing more", () => {
  expect(phraseRecall(["a", "b"], [["a"], ["b", "a"], ["a", "b", "c"]])).toBe(0);
  expect(phraseRecall(["a", "b"], [["a"], ["a", "b"]])).toBe(1);
});

test("an unknown-word token finds a rare gold word only on request", () => {
  const gold = [{ event: ["e"], ...byDimension(() => ["get", "rare"]) }];
  const answers = () => [["get", "<unk>"]];
  expect(recallAt10(gold, answers).xIntent).toEqual({ unigram: 0.5, phrase: 0 });
  const creditUnknown = { token: "<unk>", isKnown: (word) => word === "get" };
  expect(recallAt10(gold, answers, { creditUnknown }).xIntent).toEqual({ unigram: 1, phrase: 0 });
});

describe.skipIf(!process.env.KEC_DATA_DIR)("the floor on the published dev sets", { timeout: 60_000 }, () => {
  const load = (language) => Promise.all(["paper-train", "paper-dev"].map((split) => loadEventCorpus(language, split)));
  function expectFloor([train, dev], mode, expected) {
    const floor = Object.values(floorRecall(instances(train, mode), instances(dev, mode)));
    for (const [at, { unigram }] of floor.entries()) expect(Math.abs(unigram - expected[at])).toBeLessThan(0.001);
  }

  test("English", async () => expectFloor(await load("en"), "normal", [0.234, 0.332, 0.627]));

  test("Russian", async () => {
    const corpus = await load("ru");
    expectFloor(corpus, "normal", [0.285, 0.262, 0.7068]);
    expectFloor(corpus, "filler", [0.768, 0.724, 0.92]);

    // The translator left zero-width spaces in some answers. Kept as tokens, they change the ten most frequent intents.
    const visible = corpus.map((rows) =>
      rows.map((row) => ({ ...row, xIntent: row.xIntent.map((text) => text.replaceAll("\u200b", "¤")) })),
    );
    expectFloor(visible, "normal", [0.292, 0.262, 0.7068]);
    expectFloor(visible, "filler", [0.756, 0.724, 0.92]);
  });
});
