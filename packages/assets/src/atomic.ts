import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { access, constants, mkdir, open, readdir, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, messageOf } from "@kec/core-graph";

/** Runs `build` on a hidden neighbour of `path`, on the same file system, and removes whatever is left of it. */
async function withTemporary(path: string, build: (temporary: string) => Promise<void>): Promise<void> {
  const target = resolve(path);
  try {
    await mkdir(dirname(target), { recursive: true });
    await access(dirname(target), constants.W_OK);
  } catch (error) {
    throw new InputError("UNWRITABLE", `Cannot write ${path} (${messageOf(error)}). Choose a writable folder.`, {
      cause: error,
    });
  }
  const temporary = join(dirname(target), `.${basename(target).slice(0, 50)}.${randomUUID()}.tmp`);
  try {
    await build(temporary);
  } finally {
    await rm(temporary, { recursive: true, force: true });
  }
}

/** A reader, or a crash, sees the old file or the whole new one. If `data` throws midway, the old one stays. */
export function writeFileAtomic(
  path: string,
  data: string | Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<void> {
  return withTemporary(path, async (temporary) => {
    // A file that was private stays private.
    const previous = await stat(path).catch(() => undefined);
    if (previous?.isDirectory()) throw new InputError("NOT_A_FILE", `${path} is a folder. Give a file name.`);
    const file = await open(temporary, "wx", previous?.mode);
    try {
      await writeFile(file, data);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, path);
  });
}

async function refuseIfOccupied(path: string): Promise<void> {
  if (!existsSync(path)) return;
  if ((await stat(path)).isDirectory() && (await readdir(path)).length === 0) return;
  throw new InputError("FOLDER_NOT_EMPTY", `${path} exists and is not an empty folder. Remove it or choose another.`);
}

/** Makes a new or empty folder appear with all that `fill` writes, or not at all. Never replaces anything. */
export async function writeFolderAtomic(path: string, fill: (temporary: string) => Promise<void>): Promise<void> {
  await refuseIfOccupied(path);
  await withTemporary(path, async (temporary) => {
    await mkdir(temporary);
    await fill(temporary);
    try {
      // Windows cannot rename onto a folder, even an empty one.
      if (existsSync(path)) await rmdir(path);
      await rename(temporary, path);
    } catch (error) {
      await refuseIfOccupied(path);
      throw error;
    }
  });
}
