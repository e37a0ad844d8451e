// What is kept of a run: small enough to commit, and all that the tables and figures need.
import { execFileSync } from "node:child_process";
import { readdir } from "node:fs/promises";
import type { Scores } from "@kec/causes";
import type { Emotion } from "@kec/core-graph";
import type { EpochReport } from "@kec/nn";
import {
  type IsCause,
  type LabelledConversation,
  labelledPairs,
  type PairScores,
  previousTurnRule,
  scorePairs,
  withoutOverlap,
} from "@kec/reccon-data";
import { benchFolder } from "../folders.js";
import { readResult } from "../results.js";
import { bestEpoch, type Job, type Outcome } from "./job.js";

export const CAUSE_KINDS = ["same emotion", "other emotion", "neutral"] as const;
export type CauseKind = (typeof CAUSE_KINDS)[number];

export interface TestScores {
  test: PairScores;
  /** On the test dialogues that do not repeat a training dialogue. */
  unseenPosF1: number;
  /** By `target's emotion/kind of cause`: how many causes were found, and of how many. */
  found: Record<string, [number, number]>;
}

export interface StoredRun extends Partial<TestScores> {
  row: string;
  seed: number;
  commit: string;
  encoder: string;
  tuned: boolean;
  config: object;
  epochs: number;
  /** The epoch that was chosen. */
  dev: Omit<EpochReport, "seconds" | "best" | "score">;
  iemocap?: Scores;
  predicted?: Scores;
}

function countFound(conversations: LabelledConversation[], isCause: IsCause): TestScores["found"] {
  const found: TestScores["found"] = {};
  for (const [index, conversation] of conversations.entries()) {
    for (const { target, source } of labelledPairs(conversation, "all-pairs").filter(({ label }) => label)) {
      const [effect, cause] = [target, source].map((at) => conversation.turns[at].emotion as Emotion);
      const kind: CauseKind = cause === effect ? "same emotion" : cause === "neutral" ? "neutral" : "other emotion";
      const [hits, total] = found[`${effect}/${kind}`] ?? [0, 0];
      found[`${effect}/${kind}`] = [hits + Number(isCause(index, target, source)), total + 1];
    }
  }
  return found;
}

export function scoreTest({ train, test }: Job["data"], isCause: IsCause = previousTurnRule(test)): TestScores {
  const unseen = withoutOverlap(test, train);
  const places = unseen.map((one) => test.indexOf(one));
  return {
    test: scorePairs(test, "all-pairs", isCause),
    unseenPosF1: scorePairs(unseen, "all-pairs", (index, ...pair) => isCause(places[index], ...pair)).posF1,
    found: countFound(test, isCause),
  };
}

export function currentCommit(): string {
  return execFileSync("git", ["describe", "--always", "--dirty"], { cwd: benchFolder("."), encoding: "utf8" }).trim();
}

export function toStoredRun(row: string, commit: string, { seed, data }: Job, outcome: Outcome): StoredRun {
  const { history, isCause, ...rest } = outcome;
  const { seconds, best, score, ...dev } = bestEpoch(history);
  return { row, seed, commit, ...rest, epochs: history.length, dev, ...(isCause && scoreTest(data, isCause)) };
}

export function runName(row: string, seed: number): string {
  return `${row}.${seed}`;
}

/** A row's stored runs, by seed. */
export async function readRuns(results: string, row: string): Promise<StoredRun[]> {
  const names = (await readdir(results)).filter((name) => name.startsWith(`${row}.`) && name.endsWith(".json"));
  const runs = await Promise.all(names.map((name) => readResult(results, name.slice(0, -".json".length))));
  return (runs as StoredRun[]).sort((a, b) => a.seed - b.seed);
}
