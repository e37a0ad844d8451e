import { statSync } from "node:fs";
import { InputError } from "@kec/core-graph";

/** An existing file is replaced only with --force, and an input never. */
export function refuseToOverwrite(
  path: string,
  { force }: { force?: boolean },
  inputs: readonly string[] = [],
  hint: string = "",
): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return;
  const isInput = inputs
    .map((input) => statSync(input, { throwIfNoEntry: false }))
    .some((input) => input?.ino === found.ino && input.dev === found.dev);
  if (isInput || !found.isFile()) {
    throw new InputError(
      "BAD_OUTPUT",
      `${path} is ${isInput ? "also an input" : "not a plain file"}. Give another name for the output.`,
    );
  }
  if (!force && found.size > 0)
    throw new InputError("OUTPUT_EXISTS", `${path} exists. Give another name, ${hint}or --force to replace it.`);
}
