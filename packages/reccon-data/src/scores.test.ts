import { describe, expect, test } from "vitest";
import { labelledPairs, previousTurnRule, scoreEmotions, scorePairs } from "./index.js";

const conversation = {
  id: "a",
  turns: [
    { emotion: "neutral", causes: [] },
    { emotion: "anger" },
    { emotion: "sadness", causes: [1, 3], causeSpans: [1, 1, 3].map((turn) => ({ turn, text: "" })) },
    {},
  ].map((labels) => ({ speaker: "A", text: "", ...labels })),
};

describe("labelledPairs", () => {
  const listed = (some, protocol) =>
    labelledPairs(some, protocol)
      .map(({ target, source, label }) => `${target}${source}${label ? "+" : "-"}`)
      .join(" ");

  test.each([
    ["all-pairs", "00- 20+ 21- 22+"],
    ["emotional", "20+ 21- 22+"],
    ["fold1", "20+ 20+ 21- 22+"],
  ])("%s leaves out unlabelled turns", (protocol, expected) => expect(listed(conversation, protocol)).toBe(expected));

  test("all-pairs counts every turn of a corpus", () => {
    expect(labelledPairs({ ...conversation, exhaustive: true }, "all-pairs")).toHaveLength(10);
  });

  test("refuses an unknown protocol", () =>
    expect(() => listed(conversation, "fold2")).toThrow("Use one of all-pairs"));
});

describe("scorePairs", () => {
  test("pools pairs across conversations", () => {
    const both = [conversation, { id: "b", turns: [{ speaker: "A", text: "", emotion: "fear", causes: [1] }] }];
    // Two true positives, one false positive, one false negative and one true negative.
    expect(scorePairs(both, "all-pairs", previousTurnRule(both))).toEqual({
      protocol: "all-pairs",
      positives: 3,
      negatives: 2,
      posF1: expect.closeTo(66.667),
      negF1: 50,
      macroF1: expect.closeTo(58.333),
    });
  });

  test("gives zero, not NaN, without pairs", () => expect(scorePairs([], "fold1", () => true).macroF1).toBe(0));
});

describe("scoreEmotions", () => {
  test("gives no credit for neutral turns", () => {
    const scores = scoreEmotions(
      ["neutral", "neutral", "neutral", "neutral", "anger", "anger", "sadness"],
      ["neutral", "neutral", "neutral", "anger", "anger", "neutral", "anger"],
    );
    expect(scores.microF1).toBeCloseTo(100 / 3);
    expect(scores.neutralCalledEmotional).toBe(0.25);
    expect(scores.classes.anger).toEqual({ support: 2, recall: 0.5, precision: 1 / 3 });
  });

  test("refuses lists of different lengths", () => expect(() => scoreEmotions(["anger"], [])).toThrow(RangeError));
});
