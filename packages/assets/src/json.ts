import { readFile } from "node:fs/promises";
import { InputError, messageOf } from "@kec/core-graph";
import type { ZodType } from "zod";

function fieldName(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
}

/** Parses `value`, or throws an InputError that starts with `where` and names the first wrong field. */
export function validate<T>(schema: ZodType<T>, value: unknown, where: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const field = path.length > 0 ? `, field ${fieldName(path)}` : "";
  throw new InputError("INVALID_FIELD", `${where}${field}: ${message.replace(/\.$/, "")}. Correct it and try again.`);
}

export async function readJsonFile<T>(path: string, schema: ZodType<T>): Promise<T> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === "ENOENT" ? "no such file" : `cannot be read (${error.code})`;
    throw new InputError("UNREADABLE_FILE", `${path}: ${reason}. Check the path.`, { cause: error });
  });
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new InputError("MALFORMED_JSON", `${path} is not UTF-8 JSON (${messageOf(error)}). Correct or restore it.`);
  }
  return validate(schema, value, path);
}
