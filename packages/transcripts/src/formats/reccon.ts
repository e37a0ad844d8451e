// RECCON's annotation files (Poria et al., 2021): dialogue id → a list that holds one list of turns.
//
//   {"tr_1": [[{"turn": 1, "speaker": "A", "utterance": "I won !", "emotion": "happiness",
//               "expanded emotion cause evidence": [1], "expanded emotion cause span": ["I won"]}]]}
import { type Conversation, InputError, type Turn } from "@kec/core-graph";
import { z } from "zod";
import { parseConversation, turnSchema, validate } from "../native.js";

const EVIDENCE = "expanded emotion cause evidence";
const SPANS = "expanded emotion cause span";
/** The evidence for a cause that lies outside the text. */
const BEYOND_TEXT = "b";

export interface RecconOptions {
  /** The official training file has two causes that point forward. In anyone else's file, one is an error. */
  dropForwardCauses?: boolean;
  /** Gives each annotated turn its `causeSpans`. */
  keepSpans?: boolean;
}

export interface RecconTurn extends Turn {
  /** The words that the annotators marked. One cause may have several. */
  causeSpans?: { turn: number; text: string }[];
}

export interface RecconConversation extends Conversation {
  turns: RecconTurn[];
}

const turnNumber = z.union([z.int(), z.string().regex(/^\d+$/, "a turn number").transform(Number)], "a turn number");
const recconTurnSchema = z.object(
  {
    turn: turnNumber.optional(),
    speaker: turnSchema.shape.speaker,
    utterance: turnSchema.shape.text,
    emotion: turnSchema.shape.emotion,
    [EVIDENCE]: z.array(z.union([z.literal(BEYOND_TEXT), turnNumber], 'a turn number or "b"'), "a list").nullish(),
    [SPANS]: z.array(z.string("a string"), "a list of strings").nullish(),
  },
  'an object with "speaker" and "utterance"',
);

/** A key in another letter case would otherwise lose its label without a word. */
function withLowerCaseKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.toLowerCase(), field]));
}

/** One dialogue. `where` names its file, and starts each message. */
export function recconConversation(
  id: string,
  value: unknown,
  where: string,
  { dropForwardCauses = false, keepSpans = false }: RecconOptions = {},
): RecconConversation {
  const dialogue = `${where}, dialogue ${JSON.stringify(id)}`;
  const list = validate(z.array(z.unknown(), "a list of turns"), value, dialogue);
  const records: unknown[] = list.length === 1 && Array.isArray(list[0]) ? list[0] : list;
  const turns = records.map((record, index) => {
    const place = `${dialogue}, turn ${index + 1}`;
    const fields = validate(recconTurnSchema, withLowerCaseKeys(record), place);
    if (fields.turn !== undefined && fields.turn !== index + 1) {
      throw new InputError(
        "TURN_OUT_OF_ORDER",
        `${place}: it is numbered ${fields.turn}. Causes refer to these numbers, so count turns from 1, in order.`,
      );
    }
    const spans = fields[EVIDENCE]?.flatMap((turn, position) =>
      turn === BEYOND_TEXT || (dropForwardCauses && turn > index + 1)
        ? []
        : [{ turn, text: fields[SPANS]?.[position] ?? "" }],
    );
    const { speaker, utterance: text, emotion } = fields;
    return { speaker, text, emotion, causes: spans?.map(({ turn }) => turn), spans };
  });
  const conversation: RecconConversation = parseConversation({ id, turns }, dialogue);
  for (const [index, { spans }] of turns.entries()) {
    if (keepSpans && spans) conversation.turns[index].causeSpans = spans;
  }
  return conversation;
}

/** A whole file's JSON value. */
export function parseReccon(value: unknown, where: string, options?: RecconOptions): RecconConversation[] {
  const dialogues = validate(z.record(z.string(), z.unknown(), "an object of dialogues by id"), value, where);
  return Object.entries(dialogues).map(([id, dialogue]) => recconConversation(id, dialogue, where, options));
}
