import type { Scores } from "@kec/causes";
import type { EpochReport, Progress } from "@kec/nn";
import type { IsCause, LabelledConversation } from "@kec/reccon-data";
import type { Scale } from "./scales.js";

export type Corpora = Record<"train" | "dev" | "test" | "iemocap" | "ecf" | "chats", LabelledConversation[]>;

/** One seed of one row. */
export interface Job {
  data: Corpora;
  scale: Scale;
  seed: number;
  /** Its own folder, from which it resumes. */
  work: string;
  onProgress(progress: Progress): void;
}

export interface Outcome {
  config: object;
  encoder: string;
  tuned: boolean;
  history: EpochReport[];
  /** On the test set. A cross-validation fold has none. */
  isCause?: IsCause;
  iemocap?: Scores;
  /** On the test set, without its emotion labels. */
  predicted?: Scores;
}

export function bestEpoch(history: readonly EpochReport[]): EpochReport {
  return history.findLast(({ best }) => best) as EpochReport;
}

export function pairKey(conversation: number, target: number, source: number): string {
  return `${conversation} ${target} ${source}`;
}

export interface Row {
  name: string;
  title: string;
  seeds: number;
  /** The published Pos F1 and macro F1. */
  paper?: number[];
  run(job: Job): Promise<Outcome>;
}
