// SemEval-2024 Task 3: {"conversation_ID": 5, "conversation": [{"utterance_ID": 1, "text", "speaker", "emotion"}],
// "emotion-cause_pairs": [["3_joy", "1_the cause's words"]]}
import { type Conversation, InputError, parseEmotion } from "@kec/core-graph";
import { z } from "zod";
import { isObject, nameSchema, parseConversation, quote, validate } from "../native.js";

const PAIRS = "emotion-cause_pairs";
const pairHint = 'pairs such as ["3_joy", "1"]';
const recordSchema = z.object({
  id: nameSchema.nullish(),
  conversation_ID: nameSchema.nullish(),
  conversation: z.array(z.unknown(), "a list of utterances"),
  meta: z.unknown().optional(),
  [PAIRS]: z.array(z.tuple([z.string(pairHint), nameSchema], pairHint), pairHint).nullish(),
});

export function ecacConversation(value: unknown, where: string, defaultId: string): Conversation {
  const { id, conversation_ID, conversation: utterances, meta, [PAIRS]: pairs } = validate(recordSchema, value, where);
  const conversation = parseConversation({ id: conversation_ID ?? id, meta, turns: utterances }, where, defaultId);
  if (!pairs) return conversation;

  const indexes = new Map(
    utterances.map((item, index) => [Number((isObject(item) ? item.utterance_ID : undefined) ?? index + 1), index]),
  );
  function indexOf(reference: string | number): number {
    const index = indexes.get(Number(/^U?(\d+)(?:_|$)/i.exec(String(reference))?.[1] ?? -1));
    if (index !== undefined) return index;
    throw new InputError(
      "CAUSE_OUT_OF_RANGE",
      `${where}: ${quote(reference)} in "${PAIRS}" names no utterance. Start it with an utterance_ID.`,
    );
  }

  const causes = utterances.map(() => new Set<number>());
  for (const [effect, cause] of pairs) {
    const [target, source] = [indexOf(effect), indexOf(cause)];
    const turn = conversation.turns[target];
    turn.emotion ??= parseEmotion(effect.replace(/^[^_]*_/, ""), where);
    // The published files have causes that follow their emotion, which a model of the past cannot use.
    if (source <= target && turn.emotion !== "neutral") causes[target].add(source + 1);
  }
  for (const [index, turn] of conversation.turns.entries()) turn.causes = [...causes[index]].sort((a, b) => a - b);
  return conversation;
}
