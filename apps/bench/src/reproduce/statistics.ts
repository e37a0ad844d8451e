import ttest from "@stdlib/stats-ttest";

export interface Summary {
  runs: number;
  mean: number;
  /** The sample standard deviation; none for one run. */
  deviation?: number;
}

/** Scores by seed. */
export type Sample = ReadonlyMap<number, number>;

export function summarise(values: readonly number[]): Summary {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return {
    runs: values.length,
    mean,
    deviation: values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : undefined,
  };
}

export function formatSummary({ mean, deviation }: Summary, digits: number = 2): string {
  return deviation === undefined ? mean.toFixed(digits) : `${mean.toFixed(digits)} ± ${deviation.toFixed(digits)}`;
}

/** Two-sided, over the seeds that both have. There is no `p` for one pair, or for differences that are all alike. */
export function pairedTest(first: Sample, second: Sample): { pairs: number; p?: number } {
  const differences = [...first].flatMap(([seed, score]) =>
    second.has(seed) ? [score - (second.get(seed) as number)] : [],
  );
  const testable = (summarise(differences).deviation ?? 0) > 1e-9;
  return { pairs: differences.length, p: testable ? ttest(differences).pValue : undefined };
}

export function formatP(p: number | undefined): string {
  return p === undefined ? "" : p < 0.001 ? "< 0.001" : p.toFixed(3);
}
