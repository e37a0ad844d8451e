// Process-wide choices. They live in the environment, so that worker threads and child processes inherit them.
import { availableParallelism } from "node:os";
import { InputError } from "@kec/core-graph";

export const DEVICES = ["cpu", "webgpu", "cuda", "tensorflow"] as const;
export type Device = (typeof DEVICES)[number];

const PRECISIONS = ["float32", "int8"] as const;
export type Precision = (typeof PRECISIONS)[number];

/** `given`, or else the variable's value, or else the first of `names`. */
function oneOf<Name extends string>(names: readonly Name[], variable: string, given?: string): Name {
  const value = given ?? (process.env[variable] || names[0]);
  if (names.includes(value as Name)) return value as Name;
  const what = given === undefined ? `${variable} is "${value}"` : `"${value}" is unknown`;
  throw new InputError("BAD_SETTINGS", `${what}. Use one of: ${names.join(", ")}.`);
}

export function chosenDevice(given?: string): Device | "auto" {
  return oneOf([...DEVICES, "auto"], "KEC_DEVICE", given);
}

export function chosenPrecision(given?: string): Precision {
  return oneOf(PRECISIONS, "KEC_PRECISION", given);
}

export function threadCount(): number {
  const setting = process.env.KEC_THREADS;
  if (!setting) return availableParallelism();
  if (/^[1-9]\d*$/.test(setting)) return Number(setting);
  throw new InputError("BAD_THREADS", `KEC_THREADS is "${setting}". Set it to a whole number from 1, or unset it.`);
}
