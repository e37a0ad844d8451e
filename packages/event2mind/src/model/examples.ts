import { byDimension, DIMENSIONS, type Dimension, type EventInstance } from "../corpus/index.js";
import type { Example, Target } from "../seq2seq/index.js";

/** For one dimension of one training example. */
const [MOST_ANSWERS, MOST_WEIGHT] = [16, 32];

/**
 * One example for each event, with each distinct answer weighted by the instances that have it.
 * The loss over these equals the loss over the instances, at a fraction of the work.
 */
export function groupByEvent(instances: readonly EventInstance[]): Example<Dimension>[] {
  const events = new Map<string, { source: readonly string[]; answers: Record<Dimension, Map<string, Target>> }>();
  for (const instance of instances) {
    const key = instance.event.join(" ");
    const event = events.get(key) ?? { source: instance.event, answers: byDimension(() => new Map<string, Target>()) };
    events.set(key, event);
    for (const dimension of DIMENSIONS) {
      const tokens = instance[dimension];
      const phrase = tokens.join(" ");
      event.answers[dimension].set(phrase, { tokens, weight: (event.answers[dimension].get(phrase)?.weight ?? 0) + 1 });
    }
  }
  return [...events.values()].map(({ source, answers }) => ({
    source,
    targets: byDimension((dimension) => [...answers[dimension].values()]),
  }));
}

function inPieces({ tokens, weight }: Target): Target[] {
  const pieces = Math.ceil(weight / MOST_WEIGHT);
  return Array(pieces).fill({ tokens, weight: weight / pieces });
}

/**
 * Deals the answers of a much-answered event, such as the filler instances' "none", over several examples.
 * The loss is unchanged, but no batch is far larger or heavier than the rest.
 */
export function evenedOut(examples: readonly Example<Dimension>[]): Example<Dimension>[] {
  return examples.flatMap(({ source, targets }) => {
    const pieces = byDimension((dimension) => targets[dimension].flatMap(inPieces));
    const parts = Math.ceil(Math.max(...DIMENSIONS.map((dimension) => pieces[dimension].length)) / MOST_ANSWERS);
    const dealt = Array.from({ length: parts }, () => ({ source, targets: byDimension((): Target[] => []) }));
    for (const dimension of DIMENSIONS) {
      for (const [at, piece] of pieces[dimension].entries()) dealt[at % parts].targets[dimension].push(piece);
    }
    return dealt;
  });
}
