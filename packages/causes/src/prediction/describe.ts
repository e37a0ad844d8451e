// From logits to what a person reads.
import { type Cause, type CauseKind, type ExplainedTurn, NO_KNOWLEDGE, type Turn } from "@kec/core-graph";
import type { Link, LinkEnd } from "../graph/commonsense.js";
import { causeProbability } from "../model/model.js";
import type { OpenModel } from "./open.js";
import type { ScoredTurn } from "./predictor.js";

export interface ScoredStretch {
  /** How many turns came before these, and the last of them. */
  count: number;
  past: readonly LinkEnd[];
  given: readonly Turn[];
  scored: readonly ScoredTurn[];
}

/** Float32 sums vary in their last digits with the size of a batch. */
function rounded(probability: number): number {
  return Math.round(probability * 1e4) / 1e4;
}

function kindOf({ source, target, distance }: Link): CauseKind {
  if (distance === 0) return "self";
  return source.speaker === target.speaker ? "same-speaker" : "other-speaker";
}

export async function describeTurns(
  { model, commonsense, excerpts }: OpenModel,
  stretches: readonly ScoredStretch[],
): Promise<ExplainedTurn[][]> {
  const shown: (Link & { cause: Cause })[] = [];

  function describe({ count, past, given, scored }: ScoredStretch, at: number): ExplainedTurn {
    const [target, turn, { meta }] = [scored[at], count + at + 1, given[at]];
    const ranked = Array.from(target.emotion === "neutral" ? [] : target.logits, (logit, distance) => ({
      distance,
      probability: causeProbability(model.causeCalibration, logit),
    })).sort((a, b) => b.probability - a.probability);

    function show({ distance, probability }: (typeof ranked)[number]): Cause {
      const link = {
        source: distance <= at ? scored[at - distance] : past[past.length + at - distance],
        target,
        distance,
      };
      const cause: Cause = {
        turn: turn - distance,
        probability: rounded(probability),
        kind: kindOf(link),
        knowledge: [],
      };
      shown.push({ ...link, cause });
      return cause;
    }

    const causes = ranked.filter(({ probability }) => probability >= model.causeCalibration.threshold);
    const earlier = causes.some(({ distance }) => distance > 0)
      ? undefined
      : ranked.find(({ distance }) => distance > 0);
    return {
      ...{ turn, speaker: target.speaker, text: target.text, emotion: target.emotion },
      emotionSource: given[at].emotion ? "given" : "predicted",
      emotionProbability: rounded(target.emotionProbability),
      causes: causes.map(show),
      ...(earlier && { likeliestEarlier: show(earlier) }),
      ...(meta !== undefined && { meta }),
    };
  }

  const explained = stretches.map((stretch) => stretch.scored.map((_, at) => describe(stretch, at)));
  for (const [at, { telling, reaction }] of (await commonsense.knowledgeOn(shown)).entries()) {
    const { cause } = shown[at];
    cause.knowledge = [...new Set(telling)].filter((phrase) => phrase !== NO_KNOWLEDGE);
    if (cause.knowledge.length === 0 && reaction) cause.reaction = reaction;
  }
  for (const [at, excerpt] of ((await excerpts?.pick(shown)) ?? []).entries()) {
    if (excerpt) shown[at].cause.excerpt = excerpt;
  }
  return explained;
}
