import { stripVTControlCharacters } from "node:util";
import { parse as parseCsv } from "csv-parse/sync";
import fc from "fast-check";
import { parse as parseHtml } from "parse5";
import { expect, test } from "vitest";
import { cause, turn } from "./fixtures/explanations.js";
import {
  CSV_HEADER,
  createHtmlReport,
  createSummary,
  renderCsv,
  renderJson,
  renderSummaryCsv,
  renderSummaryJson,
  renderSummaryText,
  renderText,
} from "./index.js";

const PIECES = [
  ..."\0\x07\b\x7f\x85\x9b\r\n\t\u202e\u2066\u200f\u2028\"',;=+-@ <>&漢😀",
  "\ud83d",
  "\x1b[2J",
  "\x1b]0;x\x07",
  "<script>",
  "</title>",
  "</q>",
  '" onload="',
  "<!--",
  "=SUM(A1)",
  "refund",
];
const piece = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 2 }));
const hostile = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
const fields = fc.array(hostile, { minLength: 8, maxLength: 8 });
const RUNS = { seed: 1, numRuns: 150 };

function outputs([id, speaker, text, key, value, phrase, reaction, skipped]) {
  const meta = { [key]: value };
  const causes = [cause(1, 0.9, { knowledge: [phrase] })];
  const turns = [
    turn(1, speaker, `invoice ${text}`, { meta: value }),
    turn(2, speaker, text, { emotion: "anger", meta, causes }),
    turn(3, speaker, text, { emotion: "fear", likeliestEarlier: cause(2, 0.2, { reaction }) }),
  ];
  const explanations = [
    { id, meta, turns },
    { id, skipped, turns: [] },
  ];
  const builder = createSummary({ speaker: [speaker, `nobody ${phrase}`] });
  const page = createHtmlReport({ title: reaction });
  for (const explanation of explanations) {
    builder.add(explanation);
    page.add(explanation);
  }
  const summary = builder.result();
  const view = (color) =>
    explanations.map((each) => renderText(each, { color })).join("") + renderSummaryText(summary, { color });
  return {
    explanation: explanations[0],
    plain: view(false),
    coloured: view(true),
    json: renderJson(explanations[0]),
    summaryJson: renderSummaryJson(summary),
    tables: [CSV_HEADER + explanations.map(renderCsv).join(""), renderSummaryCsv(summary)],
    html: page.render(summary),
  };
}

function structure(node) {
  const attributes = node.attrs?.map(({ name, value }) => `${name}=${value}`);
  return [node.nodeName, attributes, node.childNodes?.filter(({ nodeName }) => nodeName !== "#text").map(structure)];
}

test("no output carries a control code or a direction override", () => {
  fc.assert(
    fc.property(fields, (values) => {
      const { plain, coloured, json, summaryJson, tables, html } = outputs(values);
      for (const output of [plain, json, summaryJson, ...tables, html]) {
        expect(output.replace(/[\t\n]/g, "")).not.toMatch(/[\p{Cc}\p{Cs}\u200e\u200f\u2028-\u202e\u2066-\u2069]/u);
      }
      expect(stripVTControlCharacters(coloured)).toBe(plain);
    }),
    RUNS,
  );
});

test("JSON is one line and parses back to the same value", () => {
  fc.assert(
    fc.property(fields, (values) => {
      const { explanation, json } = outputs(values);
      expect(json).not.toContain("\n");
      expect(JSON.parse(json)).toEqual(explanation);
    }),
    RUNS,
  );
});

test("CSV keeps its shape, and no cell starts a formula even when split at semicolons", () => {
  fc.assert(
    fc.property(fields, (values) => {
      const { tables } = outputs(values);
      expect(tables.map((table) => parseCsv(table).length)).toEqual([4, 2]);
      for (const table of tables) {
        expect(
          parseCsv(table)
            .flat()
            .filter((cell) => /^\s*[=+\-@]/.test(cell)),
        ).toEqual([]);
        expect(table).not.toMatch(/[;\t\n][ "]*=/);
      }
    }),
    RUNS,
  );
});

test("users' text adds no element or attribute to the page", () => {
  const expected = structure(parseHtml(outputs(Array(8).fill("a")).html));
  fc.assert(
    fc.property(fields, (values) => {
      const { html } = outputs(values.map((value) => `${value}a`));
      expect(structure(parseHtml(html))).toEqual(expected);
    }),
    RUNS,
  );
});
