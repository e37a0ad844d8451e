// The tables of results.md, from stored runs.
import { markdownTable } from "../results.js";
import { recallOf } from "./figures.js";
import type { RuleScores } from "./grid.js";
import type { Row } from "./job.js";
import { formatP, formatSummary, pairedTest, type Sample, summarise } from "./statistics.js";
import { CAUSE_KINDS, type StoredRun } from "./stored-run.js";

export interface Stored {
  rows: ReadonlyMap<string, Row & { runs: StoredRun[] }>;
  rule: RuleScores;
}

type Measure = (run: StoredRun) => number | undefined;
/** Its heading, a run's figure, and the rule's. */
type Column = [string, Measure, ((rule: RuleScores) => number)?];

export const COLUMNS = {
  pos: ["Pos F1", ({ test }) => test?.posF1, ({ test }) => test.posF1],
  neg: ["Neg F1", ({ test }) => test?.negF1, ({ test }) => test.negF1],
  macro: ["Macro F1", ({ test }) => test?.macroF1, ({ test }) => test.macroF1],
  unseen: ["Pos F1, unseen", ({ unseenPosF1 }) => unseenPosF1, ({ unseenPosF1 }) => unseenPosF1],
  iemocap: ["IEMOCAP Pos F1", ({ iemocap }) => iemocap?.posF1, ({ iemocapPosF1 }) => iemocapPosF1],
  predicted: ["Pos F1, emotions predicted", ({ predicted }) => predicted?.posF1],
  predictedRule: ["The rule on those emotions", ({ predicted }) => predicted?.rulePosF1],
  heldOut: ["Held-out Pos F1", ({ dev }) => Number(dev.posF1)],
  heldOutLoss: ["Held-out log loss × 100", ({ dev }) => 100 * Number(dev.pairLoss)],
} satisfies Record<string, Column>;

interface TableOptions {
  /** Adds a paired t-test on Pos F1 against this row. */
  against?: string;
  paper?: boolean;
  /** Rows that the paper only quotes: title, Pos F1 and macro F1. */
  quoted?: [string, number, number][];
}

function sampleOf(runs: StoredRun[], measure: Measure): Sample {
  return new Map(runs.flatMap((run) => (measure(run) === undefined ? [] : [[run.seed, measure(run) as number]])));
}

export function runsOf({ rows }: Stored, name: string): StoredRun[] {
  return rows.get(name)?.runs ?? [];
}

export function scoreTable(
  stored: Stored,
  names: string[],
  columns: Column[],
  { against, paper, quoted = [] }: TableOptions = {},
): string {
  const published = (scores: number[] = []): string[] =>
    paper ? [scores.map((score) => score.toFixed(2)).join(" / ")] : [];
  const posF1 = (name: string): Sample =>
    sampleOf(runsOf(stored, name), ({ test, dev }) => test?.posF1 ?? Number(dev.posF1));
  const blanks = (count: number): string[] => Array(count).fill("");
  const lines = names.map((name) => {
    const { title, runs, paper: scores } = stored.rows.get(name) as Row & { runs: StoredRun[] };
    const cells = columns.map(([, measure]) => {
      const values = [...sampleOf(runs, measure).values()];
      return values.length > 0 ? formatSummary(summarise(values)) : "";
    });
    const encoder = runs[0]
      ? `${runs[0].encoder.split("/").at(-1)}, ${runs[0].tuned ? "tuned" : "frozen"}`
      : "**Not run yet**";
    const test = against ? [formatP(pairedTest(posF1(name), posF1(against)).p)] : [];
    return [title, encoder, `${runs.length}`, ...cells, ...test, ...published(scores)];
  });
  const header = [
    ...["Model", "Encoder", "Runs", ...columns.map(([heading]) => heading)],
    ...(against
      ? [against === names[0] ? "p against the first row" : `p against ${stored.rows.get(against)?.title}`]
      : []),
    ...(paper ? ["Paper, Pos / macro"] : []),
  ];
  const rule = ["No model: the rule", "", "", ...columns.map(([, , floor]) => floor?.(stored.rule).toFixed(2) ?? "")];
  return markdownTable(header, [
    ...quoted.map(([title, ...scores]) => [`${title} (quoted)`, ...blanks(header.length - 2), ...published(scores)]),
    ...lines,
    ...(columns.some(([, , floor]) => floor) ? [[...rule, ...blanks(header.length - rule.length)]] : []),
  ]);
}

export function recallTable(models: [title: string, runs: Pick<StoredRun, "found">[]][]): string {
  const kinds = CAUSE_KINDS.filter((kind) => recallOf(models[0][1], "", kind).causes > 0);
  return markdownTable(
    ["Recall of causes with", ...kinds.map((kind) => `${kind} (${recallOf(models[0][1], "", kind).causes})`)],
    models.map(([title, runs]) => [title, ...kinds.map((kind) => recallOf(runs, "", kind).recall.toFixed(2))]),
  );
}
