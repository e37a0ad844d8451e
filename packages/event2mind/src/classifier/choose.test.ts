import { expect, test } from "vitest";
import { chooseAnswers } from "./choose.js";

const texts = ["have fun", "have", "a", "b", "c", "d", "e", "f", "g", "fun", "rest"];
const shortlist = texts.map((text, rank) => ({
  tokens: text.split(" "),
  logProbability: Math.log(0.06 - rank / 1000),
}));
const choose = (variety: number) => chooseAnswers(shortlist, () => 0.05, variety).map(({ tokens }) => tokens.join(" "));

test("without variety, the answers are the ten likeliest", () => {
  expect(choose(0)).toEqual(texts.slice(0, 10));
});

test("with variety, an answer that adds no word gives way, and the rest stay ranked", () => {
  expect(choose(1)).toEqual(texts.filter((text) => text !== "fun"));
});
