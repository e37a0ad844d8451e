import { stringify } from "csv-stringify/sync";

/** Delimited text in which no cell can run as a spreadsheet formula: such a cell gains a leading apostrophe. */
export function formatTable(records: (string | number | undefined)[][], delimiter: string): string {
  return stringify(records, { delimiter, escape_formulas: true });
}

/** Undoes the apostrophe that `formatTable` adds. */
export function cellText(cell: string): string {
  return cell.trim().replace(/^'(?=[=+\-@＝＋－＠])/, "");
}

/** Spreadsheets save with commas, semicolons or tabs, by locale. The first cell holds none of them. */
export function delimiterOf(lines: readonly string[]): string {
  return lines.find((line) => /[,;\t]/.test(line))?.match(/[,;\t]/)?.[0] ?? ",";
}
