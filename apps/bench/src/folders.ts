import { extname } from "node:path";
import { fileURLToPath } from "node:url";

export const BENCH_PROGRAM: string = fileURLToPath(new URL(`bin${extname(import.meta.url)}`, import.meta.url));

/** A path under apps/bench. This file lies directly in src/, as deep as the bundle does in dist/. */
export function benchFolder(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** The runs of `reproduce` that docs/results.md describes. */
export const COMMITTED_RUNS: string = benchFolder("results/reproduce");
