import { InputError, messageOf } from "@kec/core-graph";
import { JSONParser, TokenType } from "@streamparser/json";
import { checkLimit } from "../limits.js";
import { isObject, quote } from "../native.js";
import { at, type Source } from "../source.js";
import { badJson, isConversation, isRecconDialogue, isTurn, type JsonRecord } from "./json.js";

const LIST_KEYS: ReadonlySet<unknown> = new Set(["conversations", "dialogues", "chats", "data"]);

/**
 * The records of JSON that spans lines, each released once it is read: the items of a list (alone, or under a key
 * such as "conversations"), RECCON's dialogues by id, or else the whole value.
 */
export async function* jsonDocument(source: Source): AsyncGenerator<JsonRecord> {
  const parser = new JSONParser({ separator: "" });
  const ready: JsonRecord[] = [];
  /** By depth, the line on which the latest value there began. */
  const starts: number[] = [];
  let [line, depth, count, unreleased] = [1, 0, 0, 0];
  /** Whether records have been taken out of the current top-level value, and whether by their keys. */
  let [split, byId] = [false, false];

  function release(value: unknown, level: number, id?: string): void {
    count++;
    const place = at(source, starts[level]);
    const only = level === 0 && count === 1;
    const defaultId = id ?? (only ? source.name : `${source.name}:${count}`);
    ready.push({
      value,
      where: only || isRecconDialogue(value) ? place : `${place}, record ${id ? quote(id) : count}`,
      defaultId,
    });
    [split, unreleased] = [level > 0, 0];
  }

  parser.onToken = ({ token }): void => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    else starts[depth] = line;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) checkLimit("depth", ++depth, source.where);
  };
  parser.onValue = ({ value, key, parent, stack }): void => {
    const level = stack.length;
    if (level === 0) {
      if (!split && !(Array.isArray(value) && value.length === 0)) release(value, 0);
      // Whatever is left beside dialogues is a damaged one, which must be reported.
      for (const [id, rest] of byId ? Object.entries(value ?? {}) : [])
        if (typeof rest === "object") release(rest, 0, id);
      [split, byId] = [false, false];
    } else if (Array.isArray(parent)) {
      const listed = level === 1 || (level === 2 && LIST_KEYS.has(stack[1].key));
      // A list of turns stays whole, as one conversation.
      const isRecord =
        listed && (split || (level === 1 ? parent.length === 1 && !isTurn(value) : isConversation(value)));
      if (isRecord) for (const item of parent.splice(0)) release(item, level);
    } else if (level === 1 && isObject(parent) && (isRecconDialogue(value) || isConversation(value))) {
      if (!byId && (/^meta/.test(String(key)) || isConversation(parent))) return;
      byId = true;
      release(value, level, String(key));
      delete parent[String(key)];
    }
  };

  try {
    for await (const chunk of source.chunks) {
      unreleased += chunk.length;
      // Fed by the line, as the parser counts only bytes.
      const bytes = Buffer.from(chunk);
      for (let start = 0; start < bytes.length; ) {
        const end = bytes.indexOf("\n", start) + 1 || bytes.length;
        parser.write(bytes.subarray(start, end));
        if (bytes[end - 1] === 0x0a) line++;
        start = end;
      }
      yield* ready.splice(0);
      checkLimit("recordCharacters", unreleased, at(source, line));
    }
    if (depth > 0) throw badJson(at(source, starts[depth - 1]), "the file ends before this bracket closes");
    parser.end();
    yield* ready;
  } catch (error) {
    yield* ready;
    throw error instanceof InputError
      ? error
      : badJson(at(source, line), messageOf(error).replace(/ (?:at|in) (?:chunk|position|state).*/s, ""));
  }
}
