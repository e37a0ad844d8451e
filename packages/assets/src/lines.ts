import { createReadStream } from "node:fs";
import { InputError, messageOf } from "@kec/core-graph";
import type { ZodType } from "zod";
import { validate } from "./json.js";

/** A file's path, or a stream of its bytes such as `process.stdin`. */
export type Input = string | AsyncIterable<Uint8Array>;

export function inputName(input: Input): string {
  return typeof input === "string" ? input : input === process.stdin ? "standard input" : "input";
}

/** The lines of a UTF-8 input without their endings, a batch at a time. */
export async function* lineBatches(input: Input): AsyncGenerator<string[]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let rest = "";
  try {
    for await (const bytes of typeof input === "string" ? createReadStream(input) : input) {
      const text = decoder.decode(bytes, { stream: true });
      if (text.includes("\0")) throw new Error("it holds zero bytes");
      rest += text;
      if (!/[\r\n]/.test(text)) continue;
      // A final \r may be the first half of \r\n.
      const lines = rest.split(/\r\n|\n|\r(?!$)/);
      rest = lines.pop() ?? "";
      yield lines;
    }
    rest += decoder.decode();
  } catch (cause) {
    const message = `Cannot read ${inputName(input)} (${messageOf(cause)}). Name an existing text file, saved as UTF-8.`;
    throw new InputError("UNREADABLE_FILE", message, { cause });
  }
  if (rest !== "") yield [rest.replace(/\r$/, "")];
}

export async function readLines(input: Input): Promise<string[]> {
  const batches: string[][] = [];
  for await (const batch of lineBatches(input)) batches.push(batch);
  return batches.flat();
}

export function parseJsonLine<T>(line: string, schema: ZodType<T>, where: string): T {
  let value: unknown;
  try {
    value = JSON.parse(line.trim());
  } catch (cause) {
    throw new InputError("MALFORMED_JSON", `${where} is not JSON (${messageOf(cause)}). Give one object a line.`, {
      cause,
    });
  }
  return validate(schema, value, where);
}

/** Skips blank lines. `where` names a value's file and line, for the caller's own errors. */
export async function* readJsonLines<T>(input: Input, schema: ZodType<T>): AsyncGenerator<{ value: T; where: string }> {
  let number = 0;
  for await (const lines of lineBatches(input)) {
    for (const line of lines) {
      const where = `${inputName(input)}, line ${++number}`;
      if (line.trim() !== "") yield { value: parseJsonLine(line, schema, where), where };
    }
  }
}
