import { buffer } from "node:stream/consumers";
import { InputError, messageOf } from "@kec/core-graph";

export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

/** The trimmed lines of UTF-8 text, without the blank ones. `where` names the input in an error. */
export async function readLines(input: NodeJS.ReadableStream, where: string): Promise<Line[]> {
  try {
    const contents = new TextDecoder("utf-8", { fatal: true }).decode(await buffer(input));
    if (contents.includes("\0")) throw new Error("it holds zero bytes");
    return contents
      .split(/\r\n?|\n/)
      .map((line, index) => ({ text: line.trim(), number: index + 1 }))
      .filter(({ text }) => text !== "");
  } catch (cause) {
    const message = `Cannot read ${where} (${messageOf(cause)}). Give a text file, saved as UTF-8, of under 500 MB.`;
    throw new InputError("UNREADABLE_FILE", message, { cause });
  }
}
