import { type Emotion, NO_KNOWLEDGE } from "@kec/core-graph";

/** COMET's common reactions that are unpleasant. SentiWordNet rates several, such as `angry`, neutral. */
const UNPLEASANT: ReadonlySet<string> = new Set(
  `afraid angry annoyed anxious ashamed bad betrayed bored concerned confused depressed disappointed disgusted
   embarrassed exhausted frustrated guilty helpless hurt impatient irritated jealous lonely mad nervous offended
   regretful rejected sad scared shocked sick sorry stressed tired uncomfortable unhappy upset worried`.split(/\s+/),
);

/** The likeliest reaction that does not clash with the emotion, or else simply the likeliest. */
export function bestReaction(reactions: readonly string[], emotion: Emotion): string | undefined {
  const real = reactions.filter((phrase) => phrase !== NO_KNOWLEDGE);
  if (emotion === "surprise") return real[0];
  const isUnpleasant = (phrase: string): boolean =>
    phrase
      .toLowerCase()
      .split(/\W+/)
      .some((word) => UNPLEASANT.has(word));
  return real.find((phrase) => isUnpleasant(phrase) === (emotion !== "happiness")) ?? real[0];
}
