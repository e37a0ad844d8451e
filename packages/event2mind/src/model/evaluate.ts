import { InputError } from "@kec/core-graph";
import { byDimension, type Dimension, type EventInstance } from "../corpus/index.js";
import { floorRecall, type Recall, recallAt10 } from "../metrics/index.js";
import type { Generated } from "../seq2seq/index.js";
import { groupByEvent } from "./examples.js";
import type { AnswerModel } from "./load.js";

export interface Scores {
  instances: number;
  loss?: number;
  recall: Record<Dimension, Recall>;
  /** The recall of the ten most frequent training answers. */
  floor: Record<Dimension, Recall>;
  /** The mean length of an answer. Longer answers raise unigram recall without being better. */
  answerWords: Record<Dimension, number>;
}

/** Scores a model's ten best answers on `gold`. `train` serves only for the floor. */
export async function evaluateModel(
  model: AnswerModel,
  gold: readonly EventInstance[],
  train: readonly EventInstance[],
): Promise<Scores> {
  if (gold.length === 0) throw new InputError("NO_ROWS", "There are no rows to score. Give a corpus with some.");
  const examples = groupByEvent(gold);
  const events = examples.map(({ source }) => source);
  const generated = await model.generate(events);
  const tokensOf = (answers: Generated[]): string[][] => answers.map(({ tokens }) => tokens);
  const ranked = generated.map((answers) => byDimension((dimension) => tokensOf(answers[dimension])));
  const rows = new Map(events.map((event, at) => [event.join(" "), at]));
  return {
    instances: gold.length,
    loss: await model.loss?.(examples),
    recall: recallAt10(gold, ({ event }, dimension) => ranked[rows.get(event.join(" ")) as number][dimension]),
    floor: floorRecall(train, gold),
    answerWords: byDimension((dimension) => {
      const answers = ranked.flatMap((own) => own[dimension]);
      return answers.flat().length / Math.max(answers.length, 1);
    }),
  };
}
