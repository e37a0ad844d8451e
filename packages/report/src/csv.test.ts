import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { complaint, SKIPPED, TICKET } from "./fixtures/explanations.js";
import { CSV_HEADER, renderCsv } from "./index.js";

const rows = (explanation) => parse(CSV_HEADER + renderCsv(explanation), { columns: true });

test("a pair's row has both turns and their meta", () => {
  expect(rows(TICKET)[0]).toMatchObject({
    conversation: "ticket-7",
    speaker: "Maya",
    text: TICKET.turns[2].text,
    emotion: "anger",
    emotion_probability: "0.9",
    cause_speaker: "Agent",
    cause_text: TICKET.turns[1].text,
    cause_probability: "0.87",
    knowledge: "annoyed; gets upset",
    conversation_meta: '{"channel":"chat"}',
    turn_meta: '{"at":"09:14"}',
    cause_meta: '{"team":"returns"}',
  });
});

test("only found pairs fill the cause columns", () => {
  expect(rows(TICKET).map((row) => [row.status, row.turn, row.cause_turn, row.below_threshold_turn])).toEqual([
    ["pair", "3", "2", ""],
    ["pair", "3", "1", ""],
    ["pair", "4", "4", "2"],
    ["no-cause", "6", "", "5"],
  ]);
  expect(rows(SKIPPED)).toMatchObject([{ status: "skipped", skipped_reason: "mostly not English", turn: "" }]);
  expect(renderCsv({ id: "calm", turns: TICKET.turns.slice(0, 2) })).toBe("");
});

test.each([
  ["=1+1", "'=1+1"],
  ["a;=1+1", "a;'=1+1"],
  ['He said "no", twice ;-)\n- really', 'He said "no", twice ;-)\n- really'],
])("writes %j as %j", (text, cell) => {
  expect(rows(complaint("c", text))[0].text).toBe(cell);
});

test("a huge turn fits a spreadsheet's cell", () => {
  expect(rows(complaint("c", ";=".repeat(50_000)))[0].text).toHaveLength(32_000);
});
