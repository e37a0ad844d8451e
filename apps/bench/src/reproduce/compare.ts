import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { readJsonLines } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import { z } from "zod";
import { markdownTable } from "../results.js";
import { formatP, formatSummary, pairedTest, type Sample, type Summary, summarise } from "./statistics.js";
import { readRuns } from "./stored-run.js";

const MEASURES = ["posF1", "negF1", "macroF1"] as const;
const RUN = z.object({
  seed: z.int().optional(),
  protocol: z.string(),
  positives: z.int(),
  negatives: z.int(),
  posF1: z.number(),
  negF1: z.number(),
  macroF1: z.number(),
});
type Run = z.infer<typeof RUN>;

export interface Comparison {
  measure: (typeof MEASURES)[number];
  first: Summary;
  second: Summary;
  pairs: number;
  p?: number;
}

async function readOwnRuns(path: string): Promise<Run[]> {
  const inOrder = new Intl.Collator("en", { numeric: true }).compare;
  const files = (await stat(path)).isDirectory()
    ? (await readdir(path))
        .filter((name) => /\.jsonl?$/i.test(name))
        .sort(inOrder)
        .map((name) => join(path, name))
    : [path];
  const runs: Run[] = [];
  for (const file of files) for await (const { value } of readJsonLines(file, RUN)) runs.push(value);
  return runs;
}

/** `name` is a row in `results`, FOLDER/ROW, or the user's own file or folder. */
async function readSet(name: string, results: string): Promise<Run[]> {
  const folder = basename(name) === name ? results : dirname(name);
  const row = existsSync(folder) ? await readRuns(folder, basename(name)) : [];
  const stored = row.flatMap(({ seed, test }) => (test ? [{ ...test, seed }] : []));
  const runs = stored.length === 0 && existsSync(name) ? await readOwnRuns(name) : stored;
  if (runs.length > 0) return runs;
  throw new InputError(
    "NO_RUNS",
    `${name} has no test scores. Give a row of reproduce that has run, or a file or folder of what kec eval --json printed.`,
  );
}

/** A run without a seed counts as having its place in the set, from 1. */
function sampleOf(name: string, runs: Run[], measure: Comparison["measure"]): Sample {
  const sample = new Map(runs.map((run, at) => [run.seed ?? at + 1, run[measure]]));
  if (sample.size === runs.length) return sample;
  throw new InputError(
    "REPEATED_SEED",
    `Two runs of ${name} have the same seed. Give each its own, or give none a seed.`,
  );
}

export async function compareRuns(first: string, second: string, results: string): Promise<Comparison[]> {
  const sets = [await readSet(first, results), await readSet(second, results)];
  const tests = new Set(sets.flat().map((run) => `${run.protocol} with ${run.positives} + ${run.negatives} pairs`));
  if (tests.size > 1)
    throw new InputError(
      "OTHER_TEST_SETS",
      `The runs were scored on different pairs: ${[...tests].join("; ")}. Score them all alike.`,
    );
  return MEASURES.map((measure) => {
    const [a, b] = [sampleOf(first, sets[0], measure), sampleOf(second, sets[1], measure)];
    return { measure, first: summarise([...a.values()]), second: summarise([...b.values()]), ...pairedTest(a, b) };
  });
}

export function renderComparison(comparison: Comparison[], firstName: string, secondName: string): string {
  const [{ first, second, pairs }] = comparison;
  return markdownTable(
    [
      "Measure",
      `${firstName} (${first.runs} runs)`,
      `${secondName} (${second.runs} runs)`,
      "Difference",
      `p (${pairs} pairs)`,
    ],
    comparison.map((line) => [
      ...[line.measure, formatSummary(line.first), formatSummary(line.second)],
      ...[(line.first.mean - line.second.mean).toFixed(2), formatP(line.p) || "not defined"],
    ]),
  );
}
