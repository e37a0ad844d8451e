import { InputError } from "@kec/core-graph";

/** Sizes are in UTF-16 code units, as `String.length` counts them. */
export const LIMITS = {
  turnCharacters: 100_000,
  /** One conversation, and so also one line, row or JSON value. */
  recordCharacters: 64_000_000,
  turns: 200_000,
} as const;

const WORDING: Record<keyof typeof LIMITS, [subject: string, unit: string]> = {
  turnCharacters: ["turn", "characters"],
  recordCharacters: ["record", "characters"],
  turns: ["conversation", "turns"],
};

export function checkLimit(limit: keyof typeof LIMITS, size: number, where: string): void {
  if (size <= LIMITS[limit]) return;
  const [subject, unit] = WORDING[limit];
  throw new InputError(
    "LIMIT_EXCEEDED",
    `${where}: the ${subject} has more than ${LIMITS[limit].toLocaleString("en")} ${unit}. Split it or leave it out.`,
  );
}
