import { type Conversation, InputError, parseEmotion, type Turn } from "@kec/core-graph";
import { z } from "zod";
import { clean } from "./clean.js";
import { checkLimit } from "./limits.js";

export const nameSchema = z
  .union([z.string(), z.number()], "a string or a number")
  // JSON.parse rounds these, which would make two ids one.
  .refine((name) => typeof name === "string" || Math.abs(name) < 2 ** 53, "so long a number in quotes");
const turnNumber = z.union([z.int("a turn number"), z.string().regex(/^\d+$/, "a turn number")], "a turn number");

/** The shape of a turn. `parseTurn` also checks its labels and size. */
export const turnSchema = z.object(
  {
    speaker: nameSchema,
    text: z.string("a string"),
    emotion: z.string('a label such as "anger"').nullish(),
    causes: z
      .array(z.union([turnNumber, z.object({ turn: turnNumber })], "a turn number"), "a list of turn numbers")
      .nullish(),
    meta: z.unknown().optional(),
  },
  'an object with "speaker" and "text"',
);

/** The shape of a conversation. `parseConversation` also checks its labels and size. */
export const conversationSchema = z.object(
  { id: nameSchema.nullish(), meta: z.unknown().optional(), turns: z.array(turnSchema, "a list of turns") },
  'an object with "turns"',
);

export type TurnInput = z.input<typeof turnSchema>;
export type ConversationInput = z.input<typeof conversationSchema>;

// Turns are checked one by one, so that a huge bad record costs one issue and not one for each turn.
const envelopeSchema = z.object(
  { ...conversationSchema.shape, turns: z.custom<unknown[]>(Array.isArray, "a list of turns") },
  'an object with "turns"',
);

/** A short, one-line sample of a user's value for a message. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lets "Emotion" stand for "emotion", rather than be ignored as an extra field. */
export function foldKeys(value: unknown): unknown {
  if (!isObject(value) || !Object.keys(value).some((key) => /^[A-Z]/.test(key))) return value;
  return { ...Object.fromEntries(Object.entries(value).map(([key, field]) => [key.toLowerCase(), field])), ...value };
}

/** Each schema's error text names what was expected. */
export function validate<T>(schema: z.ZodType<T>, input: unknown, where: string): T {
  const value = foldKeys(input);
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const found = path.reduce((parent, key) => (parent as Record<PropertyKey, unknown>)[key], value);
  const field = path.findLast((key) => typeof key === "string");
  const subject = field === undefined ? "the value" : `"${field}"`;
  const problem = found === undefined ? "is missing" : `holds ${quote(found)}`;
  throw new InputError("MALFORMED_RECORD", `${where}: ${subject} ${problem}. Give ${message}.`);
}

function checkCause(cause: number, turn: number, where: string): void {
  if (cause < 1) {
    throw new InputError(
      "CAUSE_OUT_OF_RANGE",
      `${where}: there is no turn ${cause} to be a cause. Count turns from 1.`,
    );
  }
  if (cause > turn) {
    throw new InputError(
      "CAUSE_AFTER_EMOTION",
      `${where}: turn ${cause} is marked as a cause of the earlier turn ${turn}. ` +
        `A cause comes at or before its emotion: give numbers from 1 to ${turn}.`,
    );
  }
}

/** Validates turn `turnNumber` (from 1) of the conversation at `where`, and maps its emotion's synonyms. */
export function parseTurn(value: unknown, turnNumber: number, where: string): Turn {
  checkLimit("turns", turnNumber, where);
  const place = `${where}, turn ${turnNumber}`;
  const { speaker, text, emotion, causes, meta } = validate(turnSchema, value, place);
  checkLimit("turnCharacters", text.length, place);
  const turn: Turn = { speaker: clean(String(speaker)).trim().normalize(), text };
  if (!turn.speaker) throw new InputError("MALFORMED_RECORD", `${place}: the speaker is empty. Name who is speaking.`);
  if (emotion?.trim()) turn.emotion = parseEmotion(clean(emotion).normalize("NFKC").replace(/\.$/, ""), place);
  if (causes) {
    turn.causes = [...new Set(causes.map((cause) => Number(typeof cause === "object" ? cause.turn : cause)))];
    for (const cause of turn.causes) checkCause(cause, turnNumber, place);
    if (turn.emotion === "neutral" && causes.length > 0) {
      throw new InputError(
        "CAUSE_OF_NEUTRAL",
        `${place}: a neutral turn has no causes. Give it an emotion, or empty its causes.`,
      );
    }
  }
  if (meta !== undefined) turn.meta = meta;
  return turn;
}

/** Validates one native record. `where` starts each message; a record without an id gets `defaultId`. */
export function parseConversation(value: unknown, where: string, defaultId: string = where): Conversation {
  const { id, meta, turns } = validate(envelopeSchema, value, where);
  if (turns.length === 0)
    throw new InputError("NO_TURNS", `${where}: the conversation has no turns. Give at least one.`);
  checkLimit("turns", turns.length, where);
  return {
    id: String(id ?? "") || defaultId,
    ...(meta !== undefined && { meta }),
    turns: turns.map((turn, index) => parseTurn(turn, index + 1, where)),
  };
}
