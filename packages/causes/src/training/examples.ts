import { createRandom, type Emotion, InputError, shuffled } from "@kec/core-graph";
import { type LabelledConversation, type LabelledPair, labelledPairs } from "@kec/reccon-data";
import type { Commonsense } from "../graph/commonsense.js";
import { type LinkedTurn, linkTurns, withEmotions } from "../graph/turns.js";
import type { Model } from "../model/model.js";
import type { Tokens } from "../text/table.js";
import { type TokenisedTurn, tokeniseTurns } from "../text/tokenise.js";
import type { Settings } from "./settings.js";

/** Longer conversations are cut, so that a batch's memory is bounded. */
const LONGEST_EXAMPLE = 128;
const DEV_SHARE = 0.1;

export interface Example {
  conversation: LabelledConversation;
  turns: TokenisedTurn[];
  /** The indexes of the turns that have an emotion label. */
  labelled: number[];
  /** Absent where no cause is labelled: the conversation then only teaches emotions. */
  graph?: { turns: LinkedTurn[]; pairs: LabelledPair[] };
}

/** Holds out a seeded tenth for dev, of the conversations with labelled causes and of the others alike. */
export function splitOffDev(
  conversations: readonly LabelledConversation[],
  seed: number,
): { train: LabelledConversation[]; dev: LabelledConversation[] } {
  const hasCause = ({ turns }: LabelledConversation): boolean => turns.some(({ causes }) => causes?.length);
  const [withCauses, others] = [true, false].map((wanted) =>
    shuffled(
      conversations.filter((one) => hasCause(one) === wanted),
      createRandom(seed),
    ),
  );
  if (withCauses.length < 2) {
    throw new InputError(
      "TOO_FEW_CONVERSATIONS",
      "Only one conversation has labelled causes, so none is left to choose an epoch on. Add more, or give dev data.",
    );
  }
  const dev = new Set([
    ...withCauses.slice(0, Math.ceil(withCauses.length * DEV_SHARE)),
    ...others.slice(0, Math.floor(others.length * DEV_SHARE)),
  ]);
  return { train: conversations.filter((one) => !dev.has(one)), dev: [...dev] };
}

function pieces(conversation: LabelledConversation): LabelledConversation[] {
  if (conversation.turns.length <= LONGEST_EXAMPLE) return [conversation];
  return Array.from({ length: Math.ceil(conversation.turns.length / LONGEST_EXAMPLE) }, (_, piece) => {
    const start = piece * LONGEST_EXAMPLE;
    const turns = conversation.turns.slice(start, start + LONGEST_EXAMPLE);
    return {
      ...conversation,
      turns: turns.map((turn) => ({
        ...turn,
        causes: turn.causes?.map((cause) => cause - start).filter((cause) => cause >= 1),
      })),
    };
  });
}

export function requireEmotionsWithCauses(conversations: readonly LabelledConversation[]): void {
  for (const { id, turns } of conversations) {
    const at = turns.findIndex(({ emotion, causes }) => !emotion && causes?.length);
    if (at >= 0)
      throw new InputError(
        "CAUSE_WITHOUT_EMOTION",
        `Conversation ${JSON.stringify(id)}, turn ${at + 1}: it has causes but no emotion. Add the emotion that they cause.`,
      );
  }
}

/** In the graph, a turn without an emotion label stands as neutral. */
export function emotionsOf({ turns }: LabelledConversation): Emotion[] {
  return turns.map(({ emotion }) => emotion ?? "neutral");
}

export async function prepareExamples(
  conversations: readonly LabelledConversation[],
  model: Pick<Model, "architecture" | "encoder" | "components">,
  { protocol }: Pick<Settings, "protocol">,
  commonsense: Commonsense,
): Promise<Example[]> {
  const examples = conversations.flatMap(pieces).map(
    (conversation): Example => ({
      conversation,
      turns: tokeniseTurns(model, conversation.turns),
      labelled: conversation.turns.flatMap(({ emotion }, at) => (emotion ? [at] : [])),
    }),
  );
  const withCauses = examples.filter(({ conversation }) =>
    conversation.turns.some(({ emotion, causes }) => causes && emotion && emotion !== "neutral"),
  );
  const spans = withCauses.map(({ conversation, turns }) => ({
    turns: withEmotions(turns, emotionsOf(conversation)),
    from: 0,
  }));
  for (const [at, turns] of (await linkTurns(model, commonsense, spans)).entries()) {
    const pairs = labelledPairs(withCauses[at].conversation, protocol).filter(
      ({ source, target }) => target - source <= model.architecture.lookBack,
    );
    withCauses[at].graph = { turns, pairs };
  }
  return examples;
}

export function turnTexts(examples: readonly Example[]): Tokens[] {
  return examples.flatMap(({ turns }) => turns.map(({ tokens }) => tokens));
}

export function knowledgeTexts(examples: readonly Example[]): Tokens[] {
  return examples
    .flatMap(({ graph }) => graph?.turns ?? [])
    .flatMap(({ selfKnowledge, neighbours }) => [selfKnowledge, ...neighbours.map(({ knowledge }) => knowledge)]);
}

export function allTexts(examples: readonly Example[]): Tokens[] {
  return [...turnTexts(examples), ...knowledgeTexts(examples)];
}
