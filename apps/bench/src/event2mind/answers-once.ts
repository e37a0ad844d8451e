// AllenNLP makes an instance of every intent × xReact × oReact of a row, so an answer counts once for each pairing of
// the other two. This scores each answer once instead.
import {
  type AnswerModel,
  DIMENSIONS,
  type Dimension,
  type EventInstance,
  type EventRow,
  evaluateModel,
  instances,
  type Scores,
} from "@kec/event2mind";

export type Recalls = Omit<Scores, "instances">;

export function instancesOf(rows: readonly EventRow[], dimension: Dimension): EventInstance[] {
  const others = DIMENSIONS.filter((other) => other !== dimension);
  return instances(
    rows.map((row) => ({ ...row, ...Object.fromEntries(others.map((other) => [other, row[other].slice(0, 1)])) })),
  );
}

export async function scoreAnswersOnce(model: AnswerModel, gold: EventRow[], train: EventRow[]): Promise<Recalls> {
  let generated: ReturnType<AnswerModel["generate"]> | undefined;
  // Every dimension asks about the same events in the same order, and no loss is reported.
  const once: AnswerModel = { generate: (events) => (generated ??= model.generate(events)), dispose: model.dispose };
  const merged = { recall: {}, floor: {}, answerWords: {} } as Recalls;
  for (const dimension of DIMENSIONS) {
    const scores = await evaluateModel(once, instancesOf(gold, dimension), instancesOf(train, dimension));
    merged.recall[dimension] = scores.recall[dimension];
    merged.floor[dimension] = scores.floor[dimension];
    merged.answerWords[dimension] = scores.answerWords[dimension];
  }
  return merged;
}
