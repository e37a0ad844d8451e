import { optionalModelFile } from "@kec/assets";
import { InputError } from "@kec/core-graph";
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
  const safetensors = await optionalModelFile(model, "model.safetensors");
  const path = safetensors ?? (await optionalModelFile(model, "pytorch_model.bin"));
  if (!path) {
    throw new InputError(
      "MODEL_FILE_MISSING",
      `${model} has neither model.safetensors nor pytorch_model.bin. Choose a model that keeps its weights in one of them.`,
    );
  }
  const read = safetensors ? readWeights : (await import("./pytorch.js")).readPytorchWeights;
  return { path, arrays: new Map([...(await read(path))].map(([name, array]) => [plainName(name), array])) };
}

/** Applies each replacement in turn. */
export function renamer(replacements: [RegExp, string][]): (path: string) => string {
  return (path) => replacements.reduce((name, [pattern, replacement]) => name.replace(pattern, replacement), path);
}
