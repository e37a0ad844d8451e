import { createReadStream } from "node:fs";
import { InputError, messageOf } from "@kec/core-graph";

/** A file's path, or a stream of its bytes such as `process.stdin`. */
export type Input = string | AsyncIterable<Uint8Array>;

export interface ReadOptions {
  /** Receives each malformed record, and reading goes on. Without it, the first one is thrown. */
  onError?: (error: InputError) => void;
}

export function inputName(input: Input): string {
  return typeof input === "string" ? input : "input";
}

export function reportMalformed(options: ReadOptions, where: string, problem: string): void {
  const error = new InputError("MALFORMED_RECORD", `${where}: ${problem}`);
  if (!options.onError) throw error;
  options.onError(error);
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
