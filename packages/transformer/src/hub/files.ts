// The files of a Hugging Face model.
import { readFile } from "node:fs/promises";
import { modelFile } from "@kec/assets";
import { readWeights } from "@kec/nn";
import type { NdArray } from "@kec/runtime";

/** A model saved with a task's head prefixes its names, and the first BERTs call a norm's weights gamma and beta. */
function plainName(name: string): string {
  return name
    .replace(/^(bert|roberta|model)\./, "")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias");
}

export async function readModelWeights(model: string): Promise<{ path: string; arrays: Map<string, NdArray> }> {
  const path = await modelFile(model, "model.safetensors");
  const stored = await readWeights(path);
  return { path, arrays: new Map([...stored].map(([name, array]) => [plainName(name), array])) };
}

export async function readTokenizerJson(model: string): Promise<string> {
  return readFile(await modelFile(model, "tokenizer.json"), "utf8");
}

/** Applies each replacement in turn. */
export function renamer(replacements: [RegExp, string][]): (path: string) => string {
  return (path) => replacements.reduce((name, [pattern, replacement]) => name.replace(pattern, replacement), path);
}
