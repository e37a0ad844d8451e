// What `kec-bench speed` can time. This file loads no model code, because the command's help reads it.
import type { Contest, Setting } from "./contest.js";

export interface Comparison {
  name: string;
  /** Sides of the contest. */
  ours: string;
  peer: string;
  /** The least ratio that we aim for. */
  target?: number;
  /** The sides run different models, so their answers are not compared. */
  otherModel?: boolean;
}

export interface Case {
  /** Cases with the same contest are timed together, and share its peers. */
  contest(setting: Setting): Promise<Contest>;
  /** A rate, or "s" for a time. */
  unit: string;
  comparisons: Comparison[];
}

const predict: Case["contest"] = async (setting) => (await import("./contests/predict.js")).predictContest(setting);

export const CASES: Readonly<Record<string, Case>> = {
  "kec-predict": {
    contest: predict,
    unit: "turns/s",
    comparisons: [
      { name: "kec-predict", ours: "int8", peer: "authors", target: 6 },
      { name: "kec-predict-float32", ours: "float32", peer: "authors", target: 3.5 },
      { name: "kec-predict-sorted", ours: "int8", peer: "tidy", target: 1.8 },
      { name: "kec-predict-sorted-float32", ours: "float32", peer: "tidy" },
    ],
  },
  "mini-explain": {
    contest: predict,
    unit: "turns/s",
    comparisons: [{ name: "mini-explain", ours: "mini", peer: "authors", target: 45, otherModel: true }],
  },
  "kec-finetune": {
    contest: async (setting) => (await import("./contests/finetune.js")).finetuneContest(setting),
    unit: "dialogues/s",
    comparisons: [{ name: "kec-finetune", ours: "float32", peer: "authors", target: 3 }],
  },
  "dagnet-train": {
    contest: async (setting) => (await import("./contests/network.js")).networkContest(setting),
    unit: "dialogues/s",
    comparisons: [
      { name: "dagnet-train", ours: "float32", peer: "authors", target: 3 },
      { name: "dagnet-train-windowed", ours: "float32", peer: "tidy" },
    ],
  },
  encode: {
    contest: async (setting) => (await import("./contests/encode.js")).encodeContest(setting),
    unit: "turns/s",
    comparisons: [{ name: "encode", ours: "float32", peer: "transformersJs", target: 2 }],
  },
  "start-up": {
    contest: async (setting) => (await import("./contests/predict.js")).startUpContest(setting),
    unit: "s",
    comparisons: [{ name: "start-up", ours: "float32", peer: "tidy", target: 4 }],
  },
  generate: {
    contest: async (setting) => (await import("./contests/generate.js")).generateContest(setting),
    unit: "turns/s",
    comparisons: [{ name: "generate", ours: "float32", peer: "transformers", target: 2 }],
  },
};

/** The case without a peer: kec as it is installed. */
export const EVERYDAY = "everyday";
export const CASE_NAMES: string[] = [...Object.keys(CASES), EVERYDAY];
export const QUICK_CASES: string[] = ["kec-predict", "mini-explain", "kec-finetune", "dagnet-train"];
