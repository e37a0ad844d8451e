import { type Conversation, InputError } from "@kec/core-graph";
import { STDIN, sourcesOf } from "./files.js";
import { jsonLines, readJsonRecords } from "./formats/json.js";
import { readText } from "./formats/text.js";
import { readWhatsApp } from "./formats/whatsapp.js";
import { quote } from "./native.js";
import { FORMATS, type ReadOptions } from "./options.js";
import type { Outcome } from "./outcome.js";
import { isJsonLines, recognise } from "./recognise.js";
import { notUtf8, type Source, withPlainNewlines } from "./source.js";

const HEAD_CHARACTERS = 250_000;

/** The first lines, from which the format is recognised, and whether they are the whole file. */
async function peek(chunks: AsyncIterator<string>, live: boolean): Promise<{ text: string; whole: boolean }> {
  let text = "";
  while (text.length < HEAD_CHARACTERS) {
    const next = await chunks.next();
    if (next.done) return { text, whole: !live };
    text += next.value;
    // A program that pipes in a record at a time expects each answer before it sends the next.
    if (live && /^\s*\{.*\}\s*\n/.test(text) && isJsonLines(text.split("\n"), "")) break;
  }
  return { text, whole: false };
}

async function* readSource(input: Source, { format, columns = {} }: ReadOptions): AsyncGenerator<Outcome> {
  const chunks = withPlainNewlines(input.chunks);
  try {
    const { text, whole } = await peek(chunks, input.where === STDIN);
    // UTF-16 without a byte-order mark is also valid UTF-8.
    if (text.slice(0, 4).includes("\0")) throw notUtf8(input.where);
    if (!text.trim() && text.length < HEAD_CHARACTERS) {
      throw new InputError("NO_TURNS", `${input.where}: it is empty, so there are no turns. Give at least one.`);
    }
    async function* fromStart(): AsyncGenerator<string> {
      yield text;
      yield* chunks;
    }
    const source = { ...input, chunks: fromStart() };
    const head = text.split("\n");
    // Readers that need a library are loaded on first use.
    switch (format ?? recognise(head, source.extension, columns)) {
      case "json": {
        const records = isJsonLines(head, source.extension)
          ? jsonLines(source, !whole || text.trim().includes("\n"))
          : (await import("./formats/json-document.js")).jsonDocument(source);
        return yield* readJsonRecords(records, source);
      }
      case "csv":
      case "tsv":
        return yield* (await import("./formats/table.js")).readTable(source, head, columns);
      case "vtt":
        return yield await (await import("./formats/vtt.js")).readVtt(source);
      case "whatsapp":
        return yield await readWhatsApp(source);
      case "text":
        return yield await readText(source);
      default:
        throw new InputError("UNKNOWN_FORMAT", `Unknown format ${quote(format)}. Use one of ${FORMATS.join(", ")}.`);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield error;
  } finally {
    await chunks.return(undefined);
  }
}

async function* readSources(
  sources: AsyncIterable<Source | InputError> | Iterable<Source>,
  options: ReadOptions,
): AsyncGenerator<Conversation> {
  for await (const source of sources) {
    for await (const outcome of source instanceof InputError ? [source] : readSource(source, options)) {
      if (!(outcome instanceof InputError)) yield outcome;
      else if (options.onError) options.onError(outcome);
      else throw outcome;
    }
  }
}

/** Streams the conversations of files, of folders, and of standard input for `-`. */
export function readConversations(paths: readonly string[], options: ReadOptions = {}): AsyncGenerator<Conversation> {
  return readSources(sourcesOf(paths), options);
}

/** Reads the contents of a file. Messages and default ids call it "input". */
export async function parseConversations(text: string, options: ReadOptions = {}): Promise<Conversation[]> {
  const source = { where: "input", name: "input", extension: "", chunks: slices(text.replace(/^\ufeff/, "")) };
  const conversations: Conversation[] = [];
  for await (const conversation of readSources([source], options)) conversations.push(conversation);
  return conversations;
}

/** In pieces, as from a file, so that limits are met as early. No piece ends inside a character. */
async function* slices(text: string): AsyncGenerator<string> {
  for (const [slice] of text.matchAll(/.{1,65536}/gsu)) yield slice;
}
