import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { cause, turn } from "./fixtures/explanations.js";
import { CSV_HEADER, renderConversationHtml, renderCsv, renderText } from "./index.js";

const QUOTED = {
  id: "quoted",
  turns: [
    turn(1, "Agent", "Hello. =It is <lost>\u001b. Sorry."),
    turn(2, "Maya", "I paid for it! Well.", {
      emotion: "anger",
      causes: [cause(1, 0.9, { excerpt: "=It is <lost>\u001b." }), cause(2, 0.8, { excerpt: "I paid for it!" })],
    }),
  ],
};

test("a cause is quoted by its excerpt, escaped, with a mark where the turn goes on", () => {
  expect(renderText(QUOTED)).toContain("turn 1 (90%) Agent: “… =It is <lost>\\u001b. …”\n");
  expect(renderText(QUOTED)).toContain("this turn itself (80%) “I paid for it! …”\n");
  expect(renderConversationHtml(QUOTED).match(/(?<=<q dir="auto">).*?(?=<\/q>)/g)).toEqual([
    "… =It is &#60;lost&#62;\\u001b. …",
    "I paid for it! …",
  ]);
  const rows = parse(CSV_HEADER + renderCsv(QUOTED), { columns: true });
  expect(rows.map((row) => row.cause_excerpt)).toEqual(["'=It is <lost>\\u001b.", "I paid for it!"]);
});
