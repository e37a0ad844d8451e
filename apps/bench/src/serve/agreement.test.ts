import { expect, test } from "vitest";
import { agreementOf } from "./agreement.js";

const answer = (...causes) => JSON.stringify({ id: "a", turns: [{ causes }] });

test.each([
  ["identical", answer({ turn: 1, probability: 0.5 })],
  ["rounding", answer({ turn: 1, probability: 0.5001 })],
  ["wrong", answer({ turn: 1, probability: 0.5002 })],
  ["wrong", answer({ turn: 2, probability: 0.5 })],
  ["wrong", answer()],
  ["wrong", '{"error": {"code": "QUEUE_FULL"}}'],
])("%s: %s", (agreement, other) => {
  expect(agreementOf(answer({ turn: 1, probability: 0.5 }), other)).toBe(agreement);
});
