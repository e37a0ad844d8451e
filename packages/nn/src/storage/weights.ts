import { InputError } from "@kec/core-graph";
import { mapArrays, type NdArray, namedArrays } from "@kec/runtime";
import { dequantise } from "./quantise.js";
import { readSafetensors } from "./safetensors.js";

const MOST_PROBLEMS_SHOWN = 8;

/** A safetensors file's arrays, by name. */
export async function readWeights(path: string): Promise<Map<string, NdArray>> {
  return dequantise((await readSafetensors(path)).tensors);
}

export interface FillOptions {
  /** The stored name for a path in the tree, when importing another library's weights. Unused ones are then allowed. */
  rename?: (path: string) => string;
}

/** The template's tree, holding the stored arrays. Fails with the name of each missing, misshapen or unexpected one. */
export function fillWeights<Weights>(
  template: Weights,
  stored: ReadonlyMap<string, NdArray>,
  where: string,
  { rename }: FillOptions = {},
): Weights {
  const problems: string[] = [];
  const weights = mapArrays(template, ({ shape }, path) => {
    const name = rename?.(path) ?? path;
    const found = stored.get(name);
    if (!found) problems.push(`${name} is missing`);
    else if (`${found.shape}` !== `${shape}`) problems.push(`${name} has shape [${found.shape}] instead of [${shape}]`);
    return found;
  });
  if (!rename) {
    const expected = namedArrays(template);
    problems.push(...[...stored.keys()].filter((name) => !expected.has(name)).map((name) => `${name} is unexpected`));
  }
  if (problems.length === 0) return weights;
  const more = problems.length > MOST_PROBLEMS_SHOWN ? `; and ${problems.length - MOST_PROBLEMS_SHOWN} more` : "";
  throw new InputError(
    "WRONG_WEIGHTS",
    `${where}: the weights do not fit the config: ${problems.slice(0, MOST_PROBLEMS_SHOWN).join("; ")}${more}. Restore both files from the same model.`,
  );
}
