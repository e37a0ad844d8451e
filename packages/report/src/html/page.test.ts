import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { cause, complaint, SKIPPED, TICKET, turn } from "../fixtures/explanations.js";
import { createHtmlReport, createSummary, renderConversationHtml } from "../index.js";

function page(explanations, summary?) {
  const report = createHtmlReport();
  for (const explanation of explanations) report.add(explanation);
  return report.render(summary);
}

const arcs = (html) => [...html.matchAll(/class="arc ([^"]+)"/g)].map((match) => match[1]);

test("the policy allows the page's own style sheet and nothing else", () => {
  const html = page([TICKET, SKIPPED]);
  const hash = createHash("sha256")
    .update(html.match(/<style>(.*)<\/style>/s)[1])
    .digest("base64");
  expect(html).toContain(`default-src 'none'; style-src 'sha256-${hash}';`);
  expect(html).not.toMatch(/<script|style=|href=|src=|url\(/);
  expect(html).toContain("Skipped: mostly not English");
});

test("arcs join causes to effects, in separate lanes where they overlap", () => {
  expect(arcs(renderConversationHtml(TICKET))).toEqual([
    "from2 to3 lane1",
    "from1 to3 lane2",
    "from4 loop",
    "from2 to4 lane3 guess",
    "from5 to6 lane1 guess",
  ]);
});

test("a long conversation keeps a late emotion and its cause, and counts the gaps", () => {
  const turns = Array.from({ length: 10_000 }, (_, index) => turn(index + 1, "A", `line ${index + 1}`));
  turns[9000] = turn(9001, "B", "No!", { emotion: "anger", causes: [cause(8990)] });
  const html = renderConversationHtml({ id: "long", turns });
  expect(arcs(html)).toEqual(["from199 to200 lane1"]);
  expect(html.match(/[\d,]+(?= turns left out)/g)).toEqual(["8,791", "10", "999"]);
});

test("many conversations are counted but not all shown", () => {
  const html = page(Array.from({ length: 5000 }, (_, index) => complaint(`c${index}`, "late")));
  expect(html.match(/<article/g)).toHaveLength(200);
  expect(html).toContain("4,800 conversations left out");
  expect(html).toContain("anger 5,000");
});

test("the worst input stays under 5 MB and still shows a conversation", () => {
  const huge = '"'.repeat(5000);
  const link = (source) => cause(source, 0.9, { knowledge: [huge] });
  const rest = { emotion: "anger", meta: huge, causes: [1, 2, 3, 4, 5, 6].map(link), likeliestEarlier: link(1) };
  const worst = {
    id: huge,
    meta: huge,
    turns: Array.from({ length: 300 }, (_, index) => turn(index + 1, huge, huge, rest)),
  };
  const example = { id: huge, turn: 1, speaker: huge, text: huge };
  const group = {
    keywords: [huge],
    conversations: 3,
    pairs: 3,
    emotions: { anger: 3 },
    examples: Array(3).fill(example),
  };
  const html = page([worst, worst, worst], { ...createSummary().result(), groups: Array(80).fill(group) });
  expect(Buffer.byteLength(html)).toBeLessThan(5_000_000);
  for (const note of [
    "2 conversations left out",
    "Shortened from 5,000",
    "1 less likely cause left out",
    "30 smaller groups",
  ]) {
    expect(html.includes(note), note).toBe(true);
  }
});
