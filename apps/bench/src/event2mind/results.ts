import type { EventSplit, ModelConfig, Scores, TrainingResult } from "@kec/event2mind";
import { benchFolder } from "../folders.js";
import type { Recalls } from "./answers-once.js";

export const STORED_RESULTS = benchFolder("results/event2mind");

export interface Result extends Pick<TrainingResult, "coverage"> {
  /** With the name of the word vectors in place of their path. */
  config?: ModelConfig;
  trainingRows?: number;
  bestEpoch?: number;
  seconds?: number;
  scores: Partial<Record<EventSplit, Scores>>;
  /** A classifier's scores when it gives its ten likeliest answers, with no regard for variety. */
  likeliest?: Result["scores"];
  answersOnce?: Partial<Record<EventSplit, Recalls>>;
}
