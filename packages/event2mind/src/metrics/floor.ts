import { byDimension, type Dimension, type EventInstance } from "../corpus/index.js";
import { type RankedAnswers, RECALL_DEPTH, type Recall, recallAt10 } from "./recall.js";

/** The ten most frequent answers for each dimension. Ties go to the one seen first. */
export function frequentAnswers(train: readonly EventInstance[]): Record<Dimension, RankedAnswers> {
  return byDimension((dimension) => {
    const counts = new Map<string, number>();
    for (const instance of train) {
      const phrase = instance[dimension].join(" ");
      counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
    }
    const ranked = [...counts].sort(([, first], [, second]) => second - first);
    return ranked.slice(0, RECALL_DEPTH).map(([phrase]) => phrase.split(" "));
  });
}

/** The score to beat: the recall of giving the ten most frequent training answers, whatever the event. */
export function floorRecall(
  train: readonly EventInstance[],
  gold: readonly EventInstance[],
): Record<Dimension, Recall> {
  const answers = frequentAnswers(train);
  return recallAt10(gold, (_, dimension) => answers[dimension]);
}
