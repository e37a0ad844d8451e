import type { Precision } from "@kec/runtime";

/** What every side reads. Round 0 warms up, and is not counted. */
export interface Job<Input = unknown> {
  rounds: Input[];
}

export interface Reply<Answer = unknown> {
  seconds: number;
  /** How many rows, such as tokens, went through the weight matrices. */
  rows?: number | null;
  answer: Answer[];
  /** A peer's name and version. */
  library?: string;
}

/** Runs one round of a job, in kec's own process. */
export type Runner = (round: number) => Promise<Reply>;

export interface Side {
  /** What tells it from the other sides, such as "authors' batching". */
  label: string;
  /** One of kec's runners, or a script in peers/ with its arguments. */
  program: { runner: string; precision: Precision } | { script: string; args?: string[] };
  flopsPerRow?: number;
}

export type Agreement = Record<string, number | boolean> & { sameScore?: boolean };

/** Several programs that do the same job. */
export interface Contest {
  job: Job;
  /** How much work each counted round holds, in the case's unit. */
  amounts: number[];
  sample: string;
  sides: Record<string, Side>;
  /** Each round starts a new process, and the time runs from its start. */
  cold?: boolean;
  /** Says how close two sides' answers are, over all counted rounds. With `exact`, a real difference is an error. */
  compare?(ours: never[], peer: never[], exact: boolean): Agreement;
}

export interface Setting {
  /** A folder for the job's files, which is removed afterwards. */
  scratch: string;
  quick: boolean;
  /** A checkpoint of the paper's network on a frozen RoBERTa. */
  model?: string;
}

export async function timed<Value>(work: () => Promise<Value>): Promise<{ seconds: number; value: Value }> {
  const started = performance.now();
  const value = await work();
  return { seconds: (performance.now() - started) / 1000, value };
}

export function kecSide(runner: string, precision: Precision, flopsPerRow?: number): Side {
  return { label: precision, program: { runner, precision }, flopsPerRow };
}

export function roundCount({ quick }: Pick<Setting, "quick">): number {
  return quick ? 3 : 5;
}
