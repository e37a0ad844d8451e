import { createReadStream } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, extname, join, posix, resolve } from "node:path";
import { InputError } from "@kec/core-graph";
import { decode, type Source, unreadable } from "./source.js";

const CHAT_EXTENSIONS: readonly string[] = [".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".txt", ".vtt"];
const NEVER_CHATS = /^(?:\.|~\$|(?:readme|licen[cs]e)(?:\.txt)?$|(?:node_modules|__MACOSX|package\.json)$)/i;

function fileSource(path: string, name: string): Source {
  return {
    where: path,
    name,
    extension: extname(path).toLowerCase(),
    chunks: decode(() => createReadStream(path), path),
  };
}

/** Orders `chat2` before `chat10`, the same in every locale. */
function sortNames(names: string[]): string[] {
  return names.sort().sort(new Intl.Collator("en", { numeric: true }).compare);
}

async function* walk(folder: string, prefix: string, visited: Set<string>): AsyncGenerator<Source | InputError> {
  let entries: string[];
  try {
    const real = await realpath(folder);
    if (visited.has(real)) return;
    visited.add(real);
    entries = sortNames(await readdir(folder));
  } catch (error) {
    yield unreadable(folder, error);
    return;
  }
  for (const entry of entries.filter((name) => !NEVER_CHATS.test(name))) {
    const [path, name] = [join(folder, entry), posix.join(prefix, entry)];
    // A broken link is reported on opening, if it is named like a chat.
    const kind = await stat(path).catch(() => undefined);
    if (kind?.isDirectory()) yield* walk(path, name, visited);
    else if (kind?.isFile() !== false && CHAT_EXTENSIONS.includes(extname(entry).toLowerCase())) {
      yield fileSource(path, name);
    }
  }
}

async function* folderSources(folder: string, prefix: string): AsyncGenerator<Source | InputError> {
  let empty = true;
  for await (const source of walk(folder, prefix, new Set())) {
    empty = false;
    yield source;
  }
  if (empty) {
    yield new InputError(
      "NO_TURNS",
      `${folder}: the folder has no ${CHAT_EXTENSIONS.join(", ")} files. Name any other file directly.`,
    );
  }
}

export const STDIN = "stdin";

/** Each source's name is as short as it can be without colliding with another's. */
export async function* sourcesOf(paths: readonly string[]): AsyncGenerator<Source | InputError> {
  const names = paths.map((path) => basename(resolve(path)));
  const distinct = new Set(names).size === names.length;
  for (const [index, path] of paths.entries()) {
    const name = distinct ? names[index] : path;
    if (path === "-") yield { where: STDIN, name: STDIN, extension: "", chunks: decode(() => process.stdin, STDIN) };
    else if ((await stat(path).catch(() => undefined))?.isDirectory()) {
      yield* folderSources(path, paths.length > 1 ? name : "");
    } else yield fileSource(path, name);
  }
}
