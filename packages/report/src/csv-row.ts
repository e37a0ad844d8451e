import { safeText } from "./escape.js";

export type Cell = string | number | undefined;

/** Excel holds 32,767 characters in a cell. */
const MAX_CELL = 32_000;
const FORMULA_AT_START = /^(?=\s*[=+\-@＝＋－＠])/;
/** A spreadsheet set to semicolons or tabs ignores our quotes, and starts cells after those and after line breaks. */
const FORMULA_INSIDE = /(?<=[;\t\n])(?=[ "]*(?:=|[+\-@][\w(]))/g;

function formatCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const guarded = safeText(cell, MAX_CELL).replace(FORMULA_AT_START, "'").replace(FORMULA_INSIDE, "'");
  return `"${safeText(guarded, MAX_CELL).replaceAll('"', '""')}"`;
}

/** Ends with a line feed. */
export function csvRow<Column extends string>(columns: readonly Column[], row: Partial<Record<Column, Cell>>): string {
  return `${columns.map((column) => formatCell(row[column])).join(",")}\n`;
}

export function csvHeader(columns: readonly string[]): string {
  return `${columns.join(",")}\n`;
}
