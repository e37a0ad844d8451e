import { expect, test } from "vitest";
import { readableAnswers } from "./readable.js";

test("answers that differ only in punctuation merge, and fragments go", () => {
  const found = { none: 0.3, "help persony 's mom": 0.25, "help persony 's mom .": 0.125, "none of": 0.1, ". .": 0.1 };
  const generated = Object.entries(found).map(([text, p]) => ({
    tokens: text.split(" "),
    logProbability: Math.log(p),
  }));
  expect(readableAnswers(generated)).toEqual([
    { text: "help PersonY's mom", score: expect.closeTo(0.375) },
    { text: "none", score: expect.closeTo(0.3) },
  ]);
});
