// Fills the places in results.template.md with tables and figures from the stored runs.
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { writeFileAtomic } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import { ENCODER_IDEAS, LOSS_IDEAS, NETWORK_IDEAS } from "../base/rows.js";
import { benchFolder, COMMITTED_RUNS } from "../folders.js";
import { readResult } from "../results.js";
import { recallFigure, windowFigure } from "./figures.js";
import { RULE, type RuleScores } from "./grid.js";
import type { Row } from "./job.js";
import { ROWS, WINDOWS } from "./rows.js";
import { readRuns, type StoredRun } from "./stored-run.js";
import { COLUMNS, recallTable, runsOf, type Stored, scoreTable } from "./tables.js";

const { pos, neg, macro, unseen, iemocap, predicted, predictedRule, heldOut, heldOutLoss } = COLUMNS;
const QUOTED: [string, number, number][] = [
  ["ECPE-2D", 55.5, 75.23],
  ["ECPE-MLL", 48.48, 71.59],
  ["RankCP", 33, 65.15],
];
const TABLE_2 = ["kag", "adapted", "skaig", "entail", "dag-erc", "kec", "kec-fine-tuned", "no-words"];
const TABLE_3 = [
  "kec",
  "no-contextual-unit",
  "no-self-loop-unit",
  "no-emotions",
  "no-emotions-or-knowledge",
  "knowledge-in-message",
];
const KNOWLEDGE = ["top1", "top1-no-neutral", "top1-alternating", "kec", "bundled", "dag-erc"];
const NOT_RUN = "**Not run yet.**\n";

async function readStored(results: string): Promise<Stored> {
  const rule = await readResult<RuleScores>(results, RULE);
  if (!rule) throw new InputError("NO_RUNS", `${results} holds no runs. Leave out --render to make them.`);
  const rows = ROWS.map(async (row) => [row.name, { ...row, runs: await readRuns(results, row.name) }] as const);
  return { rule, rows: new Map(await Promise.all(rows)) };
}

/** The template's prose is about the committed runs, so any others get only its headings, tables and figures. */
async function templateFor(results: string): Promise<string> {
  const template = await readFile(benchFolder("results.template.md"), "utf8");
  if (resolve(results) === COMMITTED_RUNS) return template;
  return [...template.matchAll(/^(#+ .+|\{\{\w+\}\})\n/gm)].map(([line]) => line).join("\n");
}

/** Writes results.md and its figures into `folder`, and returns the page's path. */
export async function writeReport(results: string, folder: string): Promise<string> {
  const stored = await readStored(results);
  async function figure(name: string, description: string, svg: string): Promise<string> {
    await writeFileAtomic(join(folder, "figures", `${name}.svg`), svg);
    return `![${description}](figures/${name}.svg)\n`;
  }
  const models: [string, StoredRun[]][] = [
    ["DAG-ERC without emotions", runsOf(stored, "no-emotions-or-knowledge")],
    ["DAG-ERC", runsOf(stored, "dag-erc")],
    ["KEC", runsOf(stored, "kec")],
  ];
  const windows = WINDOWS.flatMap((window) =>
    runsOf(stored, `window-${window}`)
      .slice(0, 1)
      .map(({ dev }) => ({ window, macroF1: Number(dev.macroF1) })),
  );
  const missing = WINDOWS.filter((size) => windows.every(({ window }) => window !== size));
  const ideas = (rows: readonly Row[]): string =>
    scoreTable(
      stored,
      rows.map(({ name }) => name),
      [heldOut, heldOutLoss],
      { against: rows[0].name },
    );
  const parts: Record<string, string> = {
    table2: scoreTable(stored, TABLE_2, [neg, pos, macro], { against: "dag-erc", paper: true, quoted: QUOTED }),
    table3: scoreTable(stored, TABLE_3, [pos, macro], { against: "kec", paper: true }),
    knowledge: scoreTable(stored, KNOWLEDGE, [pos, macro], { against: "top1", paper: true }),
    elsewhere: scoreTable(stored, ["top1", "dag-erc", "no-words"], [unseen, iemocap]),
    base: scoreTable(
      stored,
      ["kec-base", "kec-base-no-types", "kec-base-adapters"],
      [pos, macro, unseen, iemocap, predicted, predictedRule],
    ),
    networkIdeas: ideas(NETWORK_IDEAS),
    encoderIdeas: ideas(ENCODER_IDEAS),
    lossIdeas: ideas(LOSS_IDEAS),
    figure3: models.every(([, runs]) => runs.length > 0)
      ? `${await figure("recall", "Recall by the target's emotion and the kind of cause", recallFigure(models))}\n${recallTable([...models, ["No model: the rule", [stored.rule]]])}`
      : NOT_RUN,
    figure4: [
      ...(windows.length > 0 ? [await figure("window", "Dev macro F1 by window size", windowFigure(windows))] : []),
      ...(missing.length > 0 ? [`Sizes ${missing.join(", ")}: ${NOT_RUN}`] : []),
    ].join("\n"),
  };
  const template = await templateFor(results);
  const page = join(folder, "results.md");
  await writeFileAtomic(
    page,
    template.replace(/\{\{(\w+)\}\}\n/g, (_, name: string) => parts[name]),
  );
  return page;
}
