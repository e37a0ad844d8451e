// Process-wide choices. They live in the environment, so that worker threads and child processes inherit them.
import { availableParallelism } from "node:os";
import { InputError } from "@kec/core-graph";

const PRECISIONS = ["float32", "int8"] as const;
export type Precision = (typeof PRECISIONS)[number];

function oneOf<Name extends string>(what: string, value: string, names: readonly Name[]): Name {
  if (names.includes(value as Name)) return value as Name;
  throw new InputError("BAD_SETTINGS", `${what} is "${value}". Use one of: ${names.join(", ")}.`);
}

export function chosenPrecision(value?: string): Precision {
  return value === undefined
    ? oneOf("KEC_PRECISION", process.env.KEC_PRECISION || "float32", PRECISIONS)
    : oneOf("The precision", value, PRECISIONS);
}

export function threadCount(): number {
  const setting = process.env.KEC_THREADS;
  if (!setting) return availableParallelism();
  if (/^[1-9]\d*$/.test(setting)) return Number(setting);
  throw new InputError("BAD_THREADS", `KEC_THREADS is "${setting}". Set it to a whole number from 1, or unset it.`);
}
