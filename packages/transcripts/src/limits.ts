import { InputError } from "@kec/core-graph";

/** Sizes are in UTF-16 code units, as `String.length` counts them. */
export const LIMITS = {
  turnCharacters: 100_000,
  /** One conversation, and so also one line or value of JSON. */
  recordCharacters: 64_000_000,
  turns: 200_000,
  /** Of a text, WebVTT or WhatsApp file, which is one conversation. */
  lines: 1_000_000,
  /** Of one row of a table. */
  rowCharacters: 1_000_000,
  columns: 2_000,
  /** Of lists and objects in a JSON document. */
  depth: 100,
} as const;

const WORDING: Record<keyof typeof LIMITS, [subject: string, unit: string]> = {
  turnCharacters: ["turn", "characters"],
  recordCharacters: ["record", "characters"],
  turns: ["conversation", "turns"],
  lines: ["conversation", "lines"],
  rowCharacters: ["row", "characters"],
  columns: ["table", "columns"],
  depth: ["record", "levels of nesting"],
};

export function checkLimit(limit: keyof typeof LIMITS, size: number, where: string): void {
  if (size <= LIMITS[limit]) return;
  const [subject, unit] = WORDING[limit];
  throw new InputError(
    "LIMIT_EXCEEDED",
    `${where}: the ${subject} has more than ${LIMITS[limit].toLocaleString("en")} ${unit}. Split it or leave it out.`,
  );
}
