import { readFile } from "node:fs/promises";
import { InputError, messageOf } from "@kec/core-graph";

/** Reads a Python pickle of plain data, running nothing. Dicts become objects, and tuples arrays. */
export async function readPickle(path: string): Promise<unknown> {
  const { Parser } = await import("pickleparser");
  try {
    return new Parser().parse(await readFile(path));
  } catch (error) {
    throw new InputError(
      "UNREADABLE_PICKLE",
      `${path} cannot be read as a Python pickle (${messageOf(error)}). Check the path and the file.`,
    );
  }
}
