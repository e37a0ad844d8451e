import { InputError, messageOf } from "@kec/core-graph";
import { LIMITS } from "./limits.js";

export interface Source {
  /** Starts each message. */
  where: string;
  /** The default id, and the stem of numbered ones. */
  name: string;
  /** Lower case, with its dot; empty if there is none. */
  extension: string;
  chunks: AsyncIterable<string>;
}

export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

export function at(source: Source, line: number): string {
  return `${source.where}, line ${line}`;
}

export function notUtf8(where: string): InputError {
  return new InputError("NOT_UTF8", `${where}: this is not UTF-8 text. Save or export it as UTF-8 and try again.`);
}

export function unreadable(where: string, cause: unknown): InputError {
  return (cause as NodeJS.ErrnoException).code === "ENOENT"
    ? new InputError("FILE_NOT_FOUND", `${where}: no such file or folder. Check the path.`, { cause })
    : new InputError("UNREADABLE", `${where}: cannot read it (${messageOf(cause)}). Check its permissions.`, { cause });
}

export async function* decode(open: () => AsyncIterable<Uint8Array>, where: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const bytes of open()) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    const undecodable = (error as NodeJS.ErrnoException).code === "ERR_ENCODING_INVALID_ENCODED_DATA";
    throw undecodable ? notUtf8(where) : unreadable(where, error);
  }
}

export async function* withPlainNewlines(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (!chunk) continue;
    yield (afterReturn && chunk[0] === "\n" ? chunk.slice(1) : chunk).replace(/\r\n?/g, "\n");
    afterReturn = chunk.endsWith("\r");
  }
}

/**
 * Lines, in batches because an await for each would cost more than parsing it.
 * A line past the record limit is cut off just beyond it, for its reader to refuse.
 */
export async function* lineBatches(source: Source): AsyncGenerator<Line[]> {
  let number = 0;
  let partial = "";
  let overlong = false;
  for await (const chunk of source.chunks) {
    const texts = chunk.split("\n");
    if (overlong) {
      if (texts.length === 1) continue;
      texts.shift();
    }
    texts[0] = partial + texts[0];
    overlong = texts[texts.length - 1].length > LIMITS.recordCharacters;
    partial = overlong ? "" : (texts.pop() ?? "");
    yield texts.map((text) => ({ text, number: ++number }));
  }
  if (partial) yield [{ text: partial, number: ++number }];
}
