import { readFile } from "node:fs/promises";
import { type Conversation, InputError, messageOf } from "@kec/core-graph";
import { parseConversation } from "./native.js";
import type { ReadOptions } from "./options.js";

function* readLines(text: string, name: string, options: ReadOptions): Generator<Conversation> {
  for (const [index, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    const where = `${name}, line ${index + 1}`;
    try {
      yield parseConversation(JSON.parse(line), where, `${name}:${index + 1}`);
    } catch (error) {
      const fault = error instanceof InputError ? error : new InputError("BAD_JSON", `${where}: ${messageOf(error)}`);
      if (!options.onError) throw fault;
      options.onError(fault);
    }
  }
}

export async function* readConversations(paths: string[], options: ReadOptions = {}): AsyncGenerator<Conversation> {
  for (const path of paths) yield* readLines(await readFile(path === "-" ? "/dev/stdin" : path, "utf8"), path, options);
}

export async function parseConversations(text: string, options: ReadOptions = {}): Promise<Conversation[]> {
  return [...readLines(text, "text", options)];
}
