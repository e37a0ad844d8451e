import { type Conversation, InputError } from "@kec/core-graph";

/** Readers yield a bad record's error and go on; they throw when the rest of the file cannot be read. */
export type Outcome = Conversation | InputError;

export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
