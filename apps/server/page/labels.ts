// A person's labels, laid over the model's answer and turned into training data.
import type { Cause, Conversation, ExplainedTurn, Explanation } from "@kec/core-graph";

/** Where a turn's causes are labelled, they replace the model's. */
export function withLabels(explanation: Explanation, { turns }: Conversation): Explanation {
  function relabel(explained: ExplainedTurn): ExplainedTurn {
    const labelled = turns[explained.turn - 1].causes;
    if (!labelled || explained.emotion === "neutral") return explained;
    const causes = labelled.map((turn): Cause => {
      const known = [...explained.causes, explained.likeliestEarlier].find((cause) => cause?.turn === turn);
      const speakers = turns[turn - 1].speaker === explained.speaker ? "same-speaker" : "other-speaker";
      return { turn, kind: turn === explained.turn ? "self" : speakers, knowledge: [], ...known, probability: 1 };
    });
    return { ...explained, causes, likeliestEarlier: undefined };
  }
  return { ...explanation, turns: explanation.turns.map(relabel) };
}

/** The turns that were `shown` get the labels that they were shown with. Nobody has checked the others. */
export function trainingRecord(conversation: Conversation, shown: readonly ExplainedTurn[]): Conversation {
  const turns = [...conversation.turns];
  for (const { turn, emotion, causes } of shown) {
    turns[turn - 1] = { ...turns[turn - 1], emotion, causes: causes.map((cause) => cause.turn).sort((a, b) => a - b) };
  }
  return { ...conversation, turns };
}
