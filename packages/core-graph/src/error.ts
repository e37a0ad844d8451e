/** A failure that the user can act on. Its message says where, what was found and what to do. */
export class KecError extends Error {
  override readonly name: string = "KecError";

  constructor(
    /** Stable across releases, unlike the wording. */
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The fault is in what the user gave: a file, a record, a flag. The command line exits with 2. */
export class InputError extends KecError {
  override readonly name: string = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
