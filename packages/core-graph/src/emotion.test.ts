import { expect, test } from "vitest";
import { EMOTIONS, emotionPolarity, InputError, parseEmotion } from "./index.js";

test("reads labels and synonyms in any letter case", () => {
  expect(EMOTIONS.map((label) => parseEmotion(` ${label.toUpperCase()} `, "here"))).toEqual(EMOTIONS);
  expect(["Joy", "happines", "frustrated"].map((label) => parseEmotion(label, "here"))).toEqual([
    "happiness",
    "happiness",
    "anger",
  ]);
});

test.each(["hangry", "constructor", ""])("refuses %j, saying where and what to use", (label) => {
  expect(() => parseEmotion(label, "a.json")).toThrow(InputError);
  expect(() => parseEmotion(label, "a.json")).toThrow(/^a\.json: unknown emotion.*neutral, happiness/);
});

test("counts every emotion but happiness as negative", () => {
  expect(EMOTIONS.map(emotionPolarity)).toEqual(["neutral", "positive", ...Array(5).fill("negative")]);
});
