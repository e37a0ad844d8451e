import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { CASES, type Case, EVERYDAY } from "./cases.js";
import type { Setting } from "./contest.js";
import { timeEveryday } from "./everyday.js";
import { measureMatrixPeak } from "./figures.js";
import { launchOf, race } from "./race.js";
import { compareRuns, type SpeedResult } from "./result.js";

export interface SpeedOptions extends Omit<Setting, "scratch"> {
  python?: string;
}

export interface Machine {
  processor: string;
  threads: number;
  node: string;
  /** Measured in float32, at the start of the run. */
  peakGflops: number;
}

async function* timeTogether(
  cases: Case[],
  setting: Setting & SpeedOptions,
  { threads, peakGflops }: Machine,
): AsyncGenerator<SpeedResult> {
  const contest = await cases[0].contest(setting);
  const jobFile = join(setting.scratch, "job.json");
  await writeFile(jobFile, JSON.stringify(contest.job));
  const comparisons = cases.flatMap(({ unit, comparisons }) => comparisons.map((one) => ({ ...one, unit })));
  const sides = [...new Set(comparisons.flatMap(({ ours, peer }) => [ours, peer]))];
  const launches = sides.map((side) => launchOf(contest.sides[side], jobFile, threads, setting.python));
  const runs = Object.fromEntries((await race(launches, contest)).map((run, at) => [sides[at], run]));
  for (const comparison of comparisons) yield compareRuns(comparison, contest, runs, peakGflops * 1e9);
}

/** Yields each result as soon as it is measured. */
export async function* timeCases(
  names: readonly string[],
  options: SpeedOptions,
): AsyncGenerator<SpeedResult & { machine: Machine }> {
  const machine: Machine = {
    processor: cpus()[0].model,
    threads: Number(process.env.KEC_THREADS || availableParallelism()),
    node: process.versions.node,
    peakGflops: (await measureMatrixPeak()) / 1e9,
  };
  const setting = { ...options, scratch: await mkdtemp(join(tmpdir(), "kec-speed-")) };
  const cases = [...new Set(names)].flatMap((name) => CASES[name] ?? []);
  const groups = [...new Set(cases.map(({ contest }) => contest))].map((shared) =>
    cases.filter(({ contest }) => contest === shared),
  );
  const timings = groups.map((group) => timeTogether(group, setting, machine));
  if (names.includes(EVERYDAY)) timings.push(timeEveryday(setting));
  try {
    for (const timing of timings) for await (const result of timing) yield { ...result, machine };
  } finally {
    await rm(setting.scratch, { recursive: true });
  }
}
