import { resolve } from "node:path";
import { readJsonLines } from "@kec/assets";
import { z } from "zod";
import { byRelation, type KnowledgeSource } from "../source.js";
import { type StoredText, tableSource } from "./table.js";

const lineSchema = z.object({
  text: z.string(),
  ...byRelation(() => z.array(z.object({ text: z.string() }))),
  truncated: z.boolean().optional(),
});

/** Reads lines such as `{"text": "I won!", "xEffect": [{"text": "smiles"}], "xReact": […], "oEffect": […], "oReact": […]}`. */
export async function openJsonLines(path: string): Promise<KnowledgeSource> {
  const entries: StoredText[] = [];
  for await (const { value: record } of readJsonLines(path, lineSchema)) {
    const generations = byRelation((relation) => record[relation].map(({ text }) => text));
    entries.push([record.text, record.truncated ? { ...generations, truncated: true } : generations]);
  }
  return tableSource(resolve(path), entries, "Add a line for it with kec knowledge --json.");
}
