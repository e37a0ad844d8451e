import { type Emotion, type Explanation, InputError } from "@kec/core-graph";
import { clip } from "../escape.js";
import { createFilter, type FilterOptions } from "./filter.js";
import { absorb, describeGroups, emptyGrouping, type Mention } from "./groups.js";
import { termsOf } from "./terms.js";
import type { Summary } from "./types.js";

export interface SummaryOptions extends FilterOptions {
  /** How many groups to list. Default 10. */
  top?: number;
}

export interface SummaryBuilder {
  add(explanation: Explanation): void;
  /** The summary so far. Asking for it changes no later result. */
  result(): Summary;
}

const BATCH = 4000;
const MAX_EXAMPLE = 200;

/** Groups and ranks causes across an archive, a batch at a time. Throws an `InputError` at once for a bad option. */
export function createSummary({ top = 10, ...filterOptions }: SummaryOptions = {}): SummaryBuilder {
  if (!Number.isInteger(top) || top < 1) {
    throw new InputError("BAD_TOP", `Summary: cannot list the top ${top} groups. Give a whole number from 1.`);
  }
  const filter = createFilter(filterOptions);
  const grouping = emptyGrouping();
  const batch: Mention[] = [];
  const totals = { conversations: 0, skipped: 0, emotionalTurns: 0, pairs: 0, vaguePairs: 0 };

  function emotionsBySource({ turns }: Explanation): Map<number, Emotion[]> {
    const caused = new Map<number, Emotion[]>();
    for (const { emotion, causes } of turns.filter(filter.accepts)) {
      totals.emotionalTurns++;
      for (const { turn } of causes) {
        const emotions = caused.get(turn) ?? [];
        emotions.push(emotion);
        caused.set(turn, emotions);
      }
    }
    return caused;
  }

  return {
    add(explanation: Explanation): void {
      const conversation = totals.conversations++;
      if (explanation.skipped !== undefined) totals.skipped++;
      const caused = emotionsBySource(explanation);
      for (const { turn, speaker, text } of explanation.turns) {
        const emotions = caused.get(turn);
        if (!emotions) continue;
        totals.pairs += emotions.length;
        const terms = termsOf(text);
        if (terms.size === 0) {
          totals.vaguePairs += emotions.length;
          continue;
        }
        const id = clip(explanation.id, MAX_EXAMPLE);
        const example = { id, turn, speaker: clip(speaker, MAX_EXAMPLE), text: clip(text, MAX_EXAMPLE) };
        batch.push({ conversation, example, terms, emotions });
        if (batch.length === BATCH) absorb(grouping, batch.splice(0));
      }
    },
    result(): Summary {
      const final = structuredClone(grouping);
      absorb(final, batch);
      const groups = describeGroups(final, top);
      return {
        filter: filter.applied,
        ...totals,
        groups,
        moreGroups: final.groups.length - groups.length,
        forgottenPairs: final.forgottenPairs,
        notices: filter.notices(),
      };
    },
  };
}
