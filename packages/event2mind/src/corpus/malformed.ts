import { InputError } from "@kec/core-graph";

export interface ReadOptions {
  /** Receives each malformed record, and reading goes on. Without it, the first one is thrown. */
  onError?: (error: InputError) => void;
}

export function reportMalformed(options: ReadOptions, where: string, problem: string): void {
  const error = new InputError("MALFORMED_RECORD", `${where}: ${problem}`);
  if (!options.onError) throw error;
  options.onError(error);
}
