import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { validate } from "@kec/assets";
import { InputError, messageOf } from "@kec/core-graph";
import { z } from "zod";
import { readLines } from "../lines.js";
import { byRelation, type KnowledgeSource } from "../source.js";
import { type StoredText, tableSource } from "./table.js";

const lineSchema = z.object({
  text: z.string(),
  ...byRelation(() => z.array(z.object({ text: z.string() }))),
  truncated: z.boolean().optional(),
});

function parseLine(line: string, where: string): StoredText {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (cause) {
    const message = `${where} is not JSON (${messageOf(cause)}). Give one object a line, as kec knowledge --json prints.`;
    throw new InputError("MALFORMED_JSON", message, { cause });
  }
  const record = validate(lineSchema, value, where);
  const generations = byRelation((relation) => record[relation].map(({ text }) => text));
  return [record.text, record.truncated ? { ...generations, truncated: true } : generations];
}

/** Reads lines such as `{"text": "I won!", "xEffect": [{"text": "smiles"}], "xReact": […], "oEffect": […], "oReact": […]}`. */
export async function openJsonLines(path: string): Promise<KnowledgeSource> {
  const lines = await readLines(createReadStream(path), path);
  const entries = lines.map(({ text, number }) => parseLine(text, `${path}, line ${number}`));
  return tableSource(resolve(path), entries, "Add a line for it with kec knowledge --json.");
}
