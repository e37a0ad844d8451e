import { BEAMS, byRelation } from "@kec/comet-client";
import { type Generations, RELATIONS, type Relation } from "@kec/core-graph";
import { type LabelledText, plainPhrase, rankPhrases } from "./data.js";

/** In percent. */
export type HitRates = Record<Relation | "mean", number>;

/** How often a turn's predicted phrases hold COMET's answer, letter case and a final full stop aside. */
export function hitRates(turns: readonly LabelledText[], predicted: readonly Generations[]): HitRates {
  const rates = byRelation((relation) => {
    const hits = turns.filter(({ answers }, at) =>
      predicted[at][relation].map(plainPhrase).includes(answers[relation][0]),
    );
    return (100 * hits.length) / turns.length;
  });
  return { ...rates, mean: RELATIONS.reduce((sum, relation) => sum + rates[relation], 0) / RELATIONS.length };
}

/** The no-model floor: COMET's five commonest answers, whatever the turn. */
export function commonestAnswers(training: readonly LabelledText[]): Generations {
  return byRelation((relation) => rankPhrases(training, relation).slice(0, BEAMS));
}
