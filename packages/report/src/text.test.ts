import { expect, test } from "vitest";
import { complaint, SKIPPED, TICKET } from "./fixtures/explanations.js";
import { renderText } from "./index.js";

test("shows who felt what and why, and marks what is only a guess", () => {
  expect(renderText(TICKET, { width: 120 })).toMatchInlineSnapshot(`
    "ticket-7 · 6 turns, 3 with emotion
     1  Maya: Hi, I ordered a gift two weeks ago and it still hasn't arrived.
     2  Agent: The courier lost the parcel, I'm afraid.
     3  [anger 90%] Maya: You lost it? Her birthday is tomorrow!
          ← caused by turn 2 (87%) Agent: “The courier lost the parcel, I'm afraid.”
            commonsense: annoyed, gets upset
          ← caused by turn 1 (56%) Maya: “Hi, I ordered a gift two weeks ago and it still hasn't arri…”
            typical reaction (not selected for this link): impatient
     4  [sadness (given)] Maya: I have nothing to give her 😢
          ← caused by this turn itself (74%)
            commonsense: sad
          ? likeliest earlier turn, below the threshold: turn 2 (41%) Agent: “The courier lost the parcel, I'm afraid.”
     5  Agent: A new one can be with you by nine, free of charge.
     6  [surprise 62%] Maya: Oh!
          · no cause found
          ? likeliest earlier turn, below the threshold: turn 5 (38%) Agent: “A new one can be with you by nine, free of
            charge.”
    "
  `);
});

test("gives the reason for a skipped conversation", () => {
  expect(renderText(SKIPPED)).toBe("ticket-8 · skipped: mostly not English\n");
});

test("wraps long words and wide characters without losing any", () => {
  const lines = renderText(complaint("c", `${"漢".repeat(90)} ${"z".repeat(200)}`), { width: 50 }).split("\n");
  expect(Math.max(...lines.map((line) => line.replaceAll("漢", "..").length))).toBe(50);
  expect(lines.join("").match(/[漢z]/g)).toHaveLength(290);
});

test("names a missing source by number, and never rounds up to certainty", () => {
  const part = { id: "live", turns: [{ ...TICKET.turns[2], emotionProbability: 0.999 }] };
  expect(renderText(part)).toMatch(/anger 99%.*\n.*caused by turn 2 \(87%\)\n/);
});
