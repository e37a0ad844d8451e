import { isDeepStrictEqual } from "node:util";

/** Probabilities have four decimals, and a float32 sum's last digits vary with the batch: one step is allowed. */
const ROUNDING = 1.5e-4;

export type Agreement = "identical" | "rounding" | "wrong";

function isAlike(a: unknown, b: unknown): boolean {
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) < ROUNDING;
  if (!(a instanceof Object && b instanceof Object)) return a === b;
  const others = Object.values(b);
  return (
    isDeepStrictEqual(Object.keys(a), Object.keys(b)) &&
    Object.values(a).every((value, at) => isAlike(value, others[at]))
  );
}

/** Of two explanations, as JSON. */
export function agreementOf(first: string, second: string): Agreement {
  const [a, b] = [JSON.parse(first), JSON.parse(second)];
  if (isDeepStrictEqual(a, b)) return "identical";
  return isAlike(a, b) ? "rounding" : "wrong";
}
