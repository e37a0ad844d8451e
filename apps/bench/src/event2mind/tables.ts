// The stored results as the Markdown tables of docs/event2mind.md.
import { createEvent2Mind, DIMENSIONS, type EventSplit, LANGUAGES, type Scores } from "@kec/event2mind";
import { markdownTable, readResult } from "../results.js";
import { CELLS, ENGLISH_SIZES, LEARNT, NAVEC } from "./experiments.js";
import type { Result } from "./results.js";

/** The paper's Table 1: loss, then unigram recall of intent, xReact and oReact. */
const PAPER_ENGLISH = {
  all: "2.52; 0.38, 0.41, 0.65",
  "30k": "2.60; 0.36, 0.39, 0.65",
  "20k": "2.74; 0.32, 0.37, 0.63",
  "5k": "3.22; 0.31, 0.35, 0.55",
};
const PAPER_EVENTS = ["PersonX выпил кофе", "PersonX позвал на свидание PersonY", "PersonX идет в школу"];

/** A row of a table: its label, the run that it shows, and what the paper reports for it. */
type Run = [label: string, name: string, extra?: { paper?: string; field?: "likeliest" | "answersOnce" }];

function table(title: string, header: string[], rows: string[][]): string {
  return `### ${title}\n\n${markdownTable(header, rows)}`;
}

function recallCells(recall: Scores["recall"]): string[] {
  return DIMENSIONS.map(
    (dimension) => `${recall[dimension].unigram.toFixed(3)} / ${recall[dimension].phrase.toFixed(3)}`,
  );
}

async function scoreTable(results: string, title: string, split: EventSplit, runs: Run[]): Promise<string> {
  const header = [
    "Model",
    "Loss",
    "Intent",
    "xReact",
    "oReact",
    "Words an answer",
    ...(runs[0][2]?.paper ? ["Paper"] : []),
  ];
  const filled = (cells: string[]): string[] => header.map((_, at) => cells[at] ?? "");
  const rows: string[][] = [];
  let floor: Scores["floor"] | undefined;
  for (const [label, name, { paper = "", field = "scores" as const } = {}] of runs) {
    const scores = (await readResult<Result>(results, name))?.[field]?.[split];
    floor ??= scores?.floor;
    const words = scores && DIMENSIONS.map((dimension) => scores.answerWords[dimension].toFixed(1)).join(", ");
    rows.push(
      scores
        ? [label, scores.loss?.toFixed(2) ?? "", ...recallCells(scores.recall), `${words}`, paper]
        : [label, "not run"],
    );
  }
  return table(title, header, [...rows, ...(floor ? [["Floor", "", ...recallCells(floor)]] : [])].map(filled));
}

async function examplesTable(): Promise<string> {
  const model = createEvent2Mind({ top: 4 });
  const rows = (await model.infer(PAPER_EVENTS).finally(model.dispose)).map((inference) => [
    inference.event,
    ...DIMENSIONS.map((dimension) => inference[dimension].map(({ text }) => text).join(", ")),
  ]);
  return table("Table 3: the paper's examples, from the bundled model", ["Event", "Intent", "xReact", "oReact"], rows);
}

export async function renderTables(results: string, vectorSets: readonly string[]): Promise<string> {
  const grid = (suffix: string): Run[] =>
    [...new Set([NAVEC, LEARNT, ...vectorSets])].flatMap((vectors) =>
      CELLS.map((cell): Run => [`${vectors}, ${cell.toUpperCase()}`, `ru-${vectors}-${cell}${suffix}`]),
    );
  const sizes = ENGLISH_SIZES.map((size): Run => [`${size} rows`, `en-${size}`, { paper: PAPER_ENGLISH[size] }]);
  const tables = await Promise.all([
    scoreTable(results, "Table 1: English dev, by training size", "dev", sizes),
    scoreTable(results, "Table 2: Russian, on the paper's dev set and filler instances", "paper-dev", grid("-filler")),
    scoreTable(results, "Table 2 on unseen events: Russian dev, normal instances", "dev", [
      ...grid(""),
      ["navec, GRU, translated rows only", "ru-translated"],
    ]),
    examplesTable(),
    ...LANGUAGES.map((language) =>
      scoreTable(results, `Final models: ${language === "en" ? "English" : "Russian"} test, unseen events`, "test", [
        ["Classifier", `${language}-classifier`],
        ["Classifier, ten likeliest", `${language}-classifier`, { field: "likeliest" }],
        ["Bundled", `${language}-bundled`],
      ]),
    ),
    scoreTable(results, "English test, each answer counted once", "test", [
      ["Classifier", "en-classifier", { field: "answersOnce" }],
    ]),
  ]);
  return tables.join("\n");
}
