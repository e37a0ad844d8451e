import { createRandom, InputError } from "@kec/core-graph";
import { expect, test } from "vitest";
import { cause, complaint, SKIPPED, TICKET, turn } from "../fixtures/explanations.js";
import { scoreGrouping } from "../fixtures/score.js";
import { ONE_OFFS, SHOP, TRAVEL, VAGUE } from "../fixtures/support-archive.js";
import { createSummary, renderSummaryCsv, renderSummaryText } from "../index.js";
import { termsOf } from "./terms.js";

function summarise(explanations, options?) {
  const builder = createSummary(options);
  for (const explanation of explanations) builder.add(explanation);
  return builder.result();
}

const complaints = (texts) => texts.map((text, index) => complaint(`c${index}`, text));

test("wordings of one complaint group, apart from others about an order", () => {
  const summary = summarise(
    complaints(["my order hasn't arrived", "still waiting for order #123", "you charged me twice for my order"]),
  );
  expect(summary.groups.map(({ examples }) => examples.map(({ id }) => id))).toEqual([["c0", "c1"], ["c2"]]);
  expect(renderSummaryText(summary)).toMatch(/1 {2}late, order · 2 conversations \[anger 2\]/);
  expect(renderSummaryCsv(summary)).toContain('1,"late, order",2,2,"anger 2","Customer","my order hasn\'t arrived"');
});

test.each([
  ["shop", SHOP, 0.85],
  ["travel", TRAVEL, 0.7],
])("groups the %s archive by subject", (_, archive, f1) => {
  expect(scoreGrouping(archive, 0).f1).toBeGreaterThan(f1);
});

test("a rare complaint is not swallowed by a common one that shares a word", () => {
  const { groups } = summarise(
    complaints([...Array(500).fill("my order is late"), ...Array(3).fill("my order smells")]),
  );
  expect(groups.map(({ conversations }) => conversations)).toEqual([500, 3]);
});

test("pleasantries and swearing never lead, however common", () => {
  const summary = summarise(complaints([...Array(20).fill(VAGUE).flat(), ...ONE_OFFS, ...SHOP.charged]));
  expect(summary.groups[0].keywords).toContain("charged");
  expect(summary.vaguePairs).toBe(20 * VAGUE.length);
});

test("spacing, case, numbers and links do not change a text's terms", () => {
  expect(termsOf("Order 12 HASN ’ T arrived ! https://x.example/a")).toEqual(termsOf("order #A99 hasnt arrived"));
});

test("one long quarrel ranks below a cause that recurs", () => {
  const turns = Array.from({ length: 30 }, (_, index) =>
    turn(index + 1, "A", "the soup", { emotion: "anger", causes: [cause(index + 1)] }),
  );
  const { groups } = summarise([{ id: "rant", turns }, ...complaints(["no refund", "refund!"])]);
  expect(groups.map(({ conversations, pairs }) => [conversations, pairs])).toEqual([
    [2, 2],
    [1, 30],
  ]);
});

test("filters apply to the person who feels, in any case, with synonyms", () => {
  const summary = summarise([TICKET, SKIPPED], { speaker: ["MAYA"], emotion: ["Angry"] });
  expect(summary).toMatchObject({ conversations: 2, skipped: 1, emotionalTurns: 1, pairs: 2, notices: [] });
  expect(summarise([TICKET], { speaker: ["agent"] }).pairs).toBe(0);
});

test("happiness counts only when asked for", () => {
  const pleased = [complaint("c", "the refund came", "happiness")];
  expect(summarise(pleased)).toMatchObject({ pairs: 0, notices: [expect.stringContaining("found: happiness 1")] });
  expect(summarise(pleased, { emotion: ["joy"] }).pairs).toBe(1);
});

test("a filter that matches nothing says what exists", () => {
  expect(summarise([TICKET], { speaker: ["customer"] }).notices).toEqual([
    "No speaker is called “customer”. Speakers found: “Maya”, “Agent”.",
  ]);
  expect(summarise([TICKET], { emotion: ["fear"] }).notices).toEqual([
    "No turn shows fear. Emotions found: sadness 1, anger 1, surprise 1.",
  ]);
});

test.each([{ top: 0 }, { top: Number.NaN }, { emotion: ["bored"] }, { emotion: ["neutral"] }])(
  "refuses %j",
  (options) => {
    expect(() => createSummary(options)).toThrow(InputError);
  },
);

test("across batches, groups stay bounded, every pair is accounted for, and a peek changes nothing", () => {
  const random = createRandom(1);
  const word = () => Array.from({ length: 8 }, () => "bcdfghjklmnp"[Math.floor(random() * 12)]).join("");
  const archive = complaints(
    Array.from({ length: 9000 }, (_, index) => (index % 3 ? `${word()} ${word()}` : `no refund ${word()}`)),
  );
  const peeked = createSummary({ top: 9000 });
  archive.forEach((explanation, index) => {
    peeked.add(explanation);
    if (index === 4500) peeked.result();
  });
  const summary = peeked.result();
  expect(summary).toEqual(summarise(archive, { top: 9000 }));
  expect(summary.groups).toHaveLength(2000);
  expect(summary.groups[0]).toMatchObject({ keywords: ["refund"], conversations: 3000 });
  expect(summary.groups.reduce((sum, { pairs }) => sum + pairs, summary.forgottenPairs + summary.vaguePairs)).toBe(
    9000,
  );
}, 30_000);
