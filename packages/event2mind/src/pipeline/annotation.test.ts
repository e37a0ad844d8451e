import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import {
  aggregateAssignments,
  filterTranslated,
  formatTolokaTasks,
  mergeCorpora,
  readAssignments,
  readSuggestions,
  writeSplits,
} from "./index.js";

const input = (text) => Readable.from([Buffer.from(text)]);
const row = (event, fields) => ({
  source: "rocstory",
  event,
  xIntent: ["есть"],
  xReact: ["none"],
  oReact: ["none"],
  ...fields,
});

test("tasks carry the best real suggestion, and no formula", async () => {
  const inference = {
    event: "=1+1",
    xIntent: [{ text: "none" }, { text: "пить" }],
    xReact: [{ text: "@x" }],
    oReact: [],
  };
  const suggestions = await readSuggestions(input(JSON.stringify(inference)));
  expect(await formatTolokaTasks(["=1+1", "=1+1"], (events) => events.map((event) => suggestions.get(event)))).toBe(
    "INPUT:event\tINPUT:xIntent\tINPUT:xReact\tINPUT:oReact\n'=1+1\tпить\t'@x\tnone\n",
  );
});

const results = (...lines) =>
  input(
    [
      "INPUT:event|INPUT:xIntent|OUTPUT:isEvent|OUTPUT:xIntentOk|OUTPUT:xIntent|OUTPUT:xReact|OUTPUT:oReact|ASSIGNMENT:worker_id|ASSIGNMENT:status",
      ...lines,
    ]
      .join("\n")
      .replaceAll("|", "\t"),
  );

test("aggregation follows the votes", async () => {
  const assignments = await readAssignments(
    results(
      "kept|пить|true|true|проснуться; согреться|||a|APPROVED",
      "kept|пить|true|true|Проснуться.|||b|APPROVED",
      "kept|пить|false||ignored|||c|APPROVED",
      "||||||||",
      "denied|спать|true|false||рад||a|APPROVED",
      "denied|спать|true|true||||b|APPROVED",
      "denied|спать|true|false||||c|APPROVED",
      "rejected||true||x|||a|APPROVED",
      "rejected||false|||||b|APPROVED",
      "rejected||false|||||c|APPROVED",
      "waiting||true||x|||a|APPROVED",
      "waiting||true||x|||a|APPROVED",
      "waiting||true||x|||b|APPROVED",
      "waiting||true||x|||c|REJECTED",
      ...["a", "b", "c"].map((worker) => `blank||true|||||${worker}|APPROVED`),
    ),
  );
  expect(aggregateAssignments(assignments)).toEqual({
    rows: [
      row("kept", { source: "toloka_set", xIntent: ["проснуться", "согреться", "пить"] }),
      row("denied", { source: "toloka_set", xIntent: ["none"], xReact: ["рад"] }),
    ],
    rejected: ["rejected"],
    incomplete: ["waiting"],
    unanswered: ["blank"],
  });
});

test("bad results name their line or column", async () => {
  await expect(readAssignments(results("e||maybe|||||a|"))).rejects.toThrow(/line 2: OUTPUT:isEvent is "maybe"/);
  await expect(readAssignments(input("INPUT:event\nx"))).rejects.toThrow(/no column OUTPUT:isEvent/);
});

test("the translation filter sorts every row", () => {
  const expected = {
    kept: [row("PersonX даёт PersonY что-нибудь ___")],
    otherSource: [row("PersonX ест", { source: "idioms" })],
    untranslated: [row("PersonX ест bagel"), row("PersonX ест", { oReact: ["рад", "happy"] })],
    notInDictionary: [row("PersonX ест брекфаст")],
  };
  const rows = Object.values(expected).flat();
  expect(filterTranslated(rows, { dictionary: true })).toEqual(expected);
  expect(filterTranslated(rows).kept).toEqual([...expected.kept, ...expected.notInDictionary]);
});

test("written splits merge back, and are not replaced unasked", async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "kec-splits-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeSplits(folder, { train: [row("a")], dev: [row("b")], test: [] });
  await expect(writeSplits(folder, { train: [], dev: [], test: [] })).rejects.toThrow(/train.csv exists/);
  const files = ["train", "dev", "test"].map((name) => join(folder, `${name}.csv`));
  expect(await mergeCorpora(files)).toEqual([row("a"), row("b")]);
});
