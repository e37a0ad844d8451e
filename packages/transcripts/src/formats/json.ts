import { type Conversation, InputError, messageOf } from "@kec/core-graph";
import { checkLimit } from "../limits.js";
import { foldKeys, isObject, parseConversation, quote } from "../native.js";
import { attempt, type Outcome } from "../outcome.js";
import { at, lineBatches, type Source } from "../source.js";
import { namesConversation } from "./columns.js";
import { ecacConversation } from "./ecac.js";
import { messageTurns } from "./messages.js";
import { recconConversation } from "./reccon.js";

/** The dialogues of RECCON's published training file that have a cause pointing forward. */
const RECCON_ERRATA: ReadonlySet<string> = new Set(["tr_2313", "tr_5961"]);

export interface JsonRecord {
  value: unknown;
  where: string;
  defaultId: string;
}

export function isConversation(value: unknown): boolean {
  const record = foldKeys(value);
  return isObject(record) && [record.turns, record.messages, record.conversation].some(Array.isArray);
}

export function isTurn(value: unknown): boolean {
  const record = foldKeys(value);
  return isObject(record) && ("speaker" in record || "role" in record) && !isConversation(record);
}

export function isRecconDialogue(value: unknown): boolean {
  if (!Array.isArray(value) || !Array.isArray(value[0])) return false;
  return value[0].some((turn) => isObject(turn) && ("utterance" in turn || "Utterance" in turn));
}

function fromMessages(
  record: Record<string, unknown>,
  messages: unknown[],
  where: string,
  defaultId: string,
): Conversation {
  const { id = record.conversation_id, meta = record.metadata } = record;
  return parseConversation({ id, meta, turns: messageTurns(messages, where) }, where, defaultId);
}

/** Nothing, for a conversation that `explain` skipped. */
function toConversation({ value, where, defaultId }: JsonRecord): Conversation | undefined {
  if (isRecconDialogue(value)) {
    return recconConversation(defaultId, value, where, { dropForwardCauses: RECCON_ERRATA.has(defaultId) });
  }
  if (Array.isArray(value)) return fromMessages({}, value, where, defaultId);
  const record = foldKeys(value);
  if (isObject(record)) {
    const { turns, messages, conversation, skipped } = record;
    if (typeof skipped === "string" && !(Array.isArray(turns) && turns.length > 0)) return undefined;
    if (!Array.isArray(turns)) {
      if (Array.isArray(messages)) return fromMessages(record, messages, where, defaultId);
      if (Array.isArray(conversation)) {
        const hasRoles = isObject(conversation[0]) && "role" in conversation[0] && !("speaker" in conversation[0]);
        return hasRoles
          ? fromMessages(record, conversation, where, defaultId)
          : ecacConversation(record, where, defaultId);
      }
    }
  }
  return parseConversation(record, where, defaultId);
}

function conversationKey(turn: unknown): unknown {
  return Object.entries(turn ?? {}).find(([key]) => namesConversation(key))?.[1];
}

/** A file whose records are turns is one conversation, unless the turns say otherwise. */
function fromLooseTurns(records: readonly JsonRecord[], source: Source): Conversation {
  const key = conversationKey(records[0].value);
  const stranger = records.find(({ value }) => conversationKey(value) !== key);
  if (stranger) {
    throw new InputError(
      "AMBIGUOUS",
      `${stranger.where}: this turn belongs to another conversation than ${quote(key)}. ` +
        `Put each conversation's turns in a record's "turns", or save the rows as CSV.`,
    );
  }
  return fromMessages(
    {},
    records.map(({ value }) => value),
    source.where,
    source.name,
  );
}

export async function* readJsonRecords(
  records: AsyncIterable<JsonRecord | InputError>,
  source: Source,
): AsyncGenerator<Outcome> {
  // Held until a conversation shows them to be strays, or the end shows them to be the conversation.
  const looseTurns: JsonRecord[] = [];
  let hasConversations = false;
  let count = 0;
  for await (const record of records) {
    count++;
    if (record instanceof InputError) yield record;
    else if (!hasConversations && !isConversation(record.value) && (looseTurns.length > 0 || isTurn(record.value))) {
      checkLimit("turns", looseTurns.push(record), source.where);
    } else {
      hasConversations = true;
      for (const held of [...looseTurns.splice(0), record]) {
        const outcome = attempt(() => toConversation(held));
        if (outcome) yield outcome;
      }
    }
  }
  if (count === 0)
    throw new InputError("NO_TURNS", `${source.where}: the file has no conversations. Give at least one.`);
  if (looseTurns.length === count) yield fromLooseTurns(looseTurns, source);
}

export function badJson(where: string, problem: string): InputError {
  return new InputError(
    "BAD_JSON",
    `${where}: this is not valid JSON (${problem}). Check its commas, quotes and brackets.`,
  );
}

function parseLine(text: string, where: string): unknown {
  checkLimit("recordCharacters", text.length, where);
  try {
    // Trimming also drops the byte-order marks inside joined files.
    return JSON.parse(text.trim());
  } catch (error) {
    throw badJson(where, messageOf(error));
  }
}

/** Records are numbered without the blank lines, so that these do not change ids. */
export async function* jsonLines(source: Source, numbered: boolean): AsyncGenerator<JsonRecord | InputError> {
  let count = 0;
  for await (const batch of lineBatches(source)) {
    for (const { text, number } of batch) {
      if (!text.trim()) continue;
      const where = at(source, number);
      const defaultId = numbered ? `${source.name}:${++count}` : source.name;
      yield attempt(() => ({ value: parseLine(text, where), where, defaultId }));
    }
  }
}
