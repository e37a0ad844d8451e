import { describe, expect, test } from "vitest";
import { parseDailyDialog } from "./dailydialog.js";
import { parseEcf } from "./ecf.js";
import { CORPORA, corpusStatistics, describeCorpus, loadCorpus, withoutOverlap } from "./index.js";

test("ECF keeps causes at or before their emotion", () => {
  const content =
    "7 3\n(2,1),(2,3),(2,1)\n1 | Al | neutral | I won . | t\n2 | Bo | joy | Great ! | t\n3 | Cy | anger | No . | t\n9 1\n\n1 | Al | neutral | Hi | t\n";
  const [first, second] = parseEcf(content, "a.txt");
  expect(first.turns).toEqual([
    { speaker: "Al", text: "I won .", emotion: "neutral" },
    { speaker: "Bo", text: "Great !", emotion: "happiness", causes: [1] },
    { speaker: "Cy", text: "No .", emotion: "anger", causes: [] },
  ]);
  expect(second).toMatchObject({ id: "ecf_9", turns: [{ text: "Hi" }] });
});

test("DailyDialog alternates speakers and has no causes", () => {
  expect(parseDailyDialog("Hi . __eou__ Go away ! __eou__ Oh . __eou__\n", "0 1 5 \n", "test")[0].turns).toEqual([
    { speaker: "A", text: "Hi .", emotion: "neutral" },
    { speaker: "B", text: "Go away !", emotion: "anger" },
    { speaker: "A", text: "Oh .", emotion: "sadness" },
  ]);
});

test("an unknown corpus or split is refused with the choices", async () => {
  await expect(loadCorpus("reccon", "test")).rejects.toThrow("Use one of reccon-dd");
  await expect(loadCorpus("iemocap", "train")).rejects.toThrow("Use test");
});

describe.skipIf(!process.env.KEC_DATA_DIR)("the published corpora", () => {
  // RECCON-DD's sizes and first pair of counts are Table 1 of the KEC paper. Then `emotional`, and `fold1`.
  test.each([
    ["reccon-dd", "train", 834, 8206, [7027, 45392, 7027, 20646, 7269, 20646]],
    ["reccon-dd", "dev", 47, 493, [328, 2842, 328, 838, 347, 838]],
    ["reccon-dd", "test", 225, 2405, [1767, 14052, 1767, 5330, 1894, 5330]],
    ["iemocap", "test", 16, 665, [1053, 16528, 1053, 11305, 1080, 11305]],
    ["ecf", "test", 261, 2566, [1793, 16211, 1793, 8539, 1793, 8539]],
    ["dailydialog", "train", 11118, 87170, []],
    ["dailydialog", "test", 1000, 7740, []],
  ])("%s %s has the expected counts", async (name, split, conversations, turns, pairs) => {
    const statistics = await corpusStatistics(name, split);
    expect(statistics).toMatchObject({ conversations, turns });
    expect(statistics.rule.flatMap(({ positives, negatives }) => [positives, negatives])).toEqual(pairs);
  });

  test("the no-model rule scores its known floor", async () => {
    const [allPairs, emotional] = (await corpusStatistics("reccon-dd", "test")).rule;
    const fold1 = (await corpusStatistics("iemocap", "test")).rule[2];
    const scores = [allPairs.posF1, allPairs.macroF1, emotional.macroF1, fold1.posF1];
    expect(scores.map((score) => score.toFixed(2))).toEqual(["63.59", "79.25", "74.96", "41.92"]);
  });

  test.each(CORPORA)("%s has text and an emotion on each turn, and distinct earlier causes", async (name) => {
    const isSound = ({ text, emotion, causes }, index) =>
      text &&
      emotion &&
      (!causes ||
        (emotion !== "neutral" &&
          new Set(causes.filter((cause) => cause >= 1 && cause <= index + 1)).size === causes.length));
    for (const split of describeCorpus(name).splits) {
      const conversations = await loadCorpus(name, split);
      expect(conversations.filter(({ turns }) => !turns.every(isSound))).toEqual([]);
    }
  });

  test("filtering DailyDialog leaves few of RECCON's long test turns in it, and most of its own dialogues", async () => {
    const [train, heldOut] = await Promise.all([loadCorpus("dailydialog", "train"), loadCorpus("reccon-dd", "test")]);
    const longTurns = (some) =>
      new Set(some.flatMap(({ turns }) => turns.map(({ text }) => text)).filter(({ length }) => length > 80));
    const secret = longTurns(heldOut);
    const leaked = (some) => [...longTurns(some)].filter((text) => secret.has(text)).length;
    const kept = withoutOverlap(train, heldOut);
    expect(leaked(kept) / leaked(train)).toBeLessThan(0.02);
    expect(kept.length / train.length).toBeGreaterThan(0.97);
  });
});
