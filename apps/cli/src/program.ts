import { once } from "node:events";
import { InputError, messageOf } from "@kec/core-graph";
import { type Command, CommanderError, InvalidArgumentError } from "commander";

/** Writes results to stdout, waiting for a slow reader so that memory stays flat. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value)}\n`);
}

/** Prints one message and sets the exit code: 2 for bad input, 1 otherwise. The command may go on. */
export function reportError(error: unknown): void {
  // Messages quote users' files, which must not drive the terminal.
  const message = messageOf(error).replace(/[^\P{Cc}\n]/gu, "\uFFFD");
  console.error(process.env.KEC_DEBUG ? error : `error: ${message}`);
  process.exitCode = error instanceof InputError ? 2 : 1;
}

/** A commander parser for whole numbers of at least `minimum`. */
export function wholeNumber(minimum: number): (value: string) => number {
  return (value: string): number => {
    if (/^\d+$/.test(value) && Number(value) >= minimum) return Number(value);
    throw new InvalidArgumentError(`Give a whole number of at least ${minimum}.`);
  };
}

export async function runProgram(program: Command): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early.
    if (error.code !== "EPIPE") reportError(error);
    process.exit();
  });
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else reportError(error);
  }
}
