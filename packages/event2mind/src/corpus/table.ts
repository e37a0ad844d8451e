import { stringify } from "csv-stringify/sync";

// Apostrophes count too, so that a cell which really starts with '= reads back unchanged.
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

/** Delimited text in which no cell can run as a spreadsheet formula: such a cell gains a leading apostrophe. */
export function formatTable(records: (string | number | undefined)[][], delimiter: string): string {
  const asText = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);
  return stringify(records, { delimiter, cast: { string: asText }, quoted_match: /[,;\t]/ });
}

/** Undoes the apostrophe that `formatTable` adds. */
export function cellText(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

/** Spreadsheets save with commas, semicolons or tabs, by locale. The first cell holds none of them. */
export function delimiterOf(lines: readonly string[]): string {
  return lines.find((line) => /[,;\t]/.test(line))?.match(/[,;\t]/)?.[0] ?? ",";
}
