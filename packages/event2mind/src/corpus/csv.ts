import { type Input, inputName, readLines } from "@kec/assets";
import { messageOf } from "@kec/core-graph";
import { parse } from "csv-parse/sync";
import { type ReadOptions, reportMalformed } from "./malformed.js";
import { DIMENSIONS, type EventRow } from "./row.js";
import { cellText, delimiterOf, formatTable } from "./table.js";

const HEADER = ["Source", "Event", "Xintent", "Xemotion", "Otheremotion", "Xsent", "Osent"];
/** Each column's name in the English files, then in the Russian ones. */
const COLUMN_NAMES = [
  /^(source|it_events)$/i,
  /^event$/i,
  /^x?intent$/i,
  /^(xemotion|xreact)$/i,
  /^(otheremotion|oreact)$/i,
  /^(xsent|n1)$/i,
  /^(osent|n2)$/i,
];

/**
 * Reads an Event2Mind corpus, with or without its header. A row is one line:
 *
 *     rocstory,PersonX drinks coffee,"[""to wake up""]","[""alert"", ""warm""]","[""none""]",4.0,3.0
 */
export async function readEventRows(input: Input, options: ReadOptions = {}): Promise<EventRow[]> {
  const rows: EventRow[] = [];
  let columns = HEADER.map((_, column) => column);
  let width = HEADER.length;
  for (const [index, record] of splitCells(await readLines(input)).entries()) {
    try {
      if (record instanceof Error) throw record;
      const cells = record.map(cellText);
      if (cells.every((cell) => cell === "")) continue;
      const named = COLUMN_NAMES.map((name) => cells.findIndex((cell) => name.test(cell)));
      if (!named.includes(-1)) [columns, width] = [named, cells.length];
      else if (cells.length >= width && cells.slice(width).every((cell) => cell === "")) {
        rows.push(toRow(columns.map((column) => cells[column])));
      } else throw new Error(`found ${cells.length} columns, not ${width}. The columns are ${HEADER.join(", ")}.`);
    } catch (error) {
      reportMalformed(options, `${inputName(input)}, line ${index + 1}`, messageOf(error));
    }
  }
  return rows;
}

/** The seven-column CSV, with the English corpus's header. */
export function formatEventRows(rows: readonly EventRow[]): string {
  const oneLine = (text: string): string => text.replace(/[\r\n]+/g, " ").trim();
  const records = rows.map((row) => [
    oneLine(row.source),
    oneLine(row.event),
    ...DIMENSIONS.map((dimension) => JSON.stringify(row[dimension])),
    row.xRating,
    row.oRating,
  ]);
  return formatTable([HEADER, ...records], ",");
}

/** A record for each line. Halving around a broken quote keeps it from swallowing the rows after it. */
function splitCells(lines: string[], delimiter: string = delimiterOf(lines)): (string[] | Error)[] {
  try {
    const text = lines.map((line) => `${line}\n`).join("");
    const records = parse(text, { delimiter, record_delimiter: "\n", relax_column_count: true, relax_quotes: true });
    if (records.length === lines.length) return records;
  } catch {
    // Narrowed down to its line below.
  }
  if (lines.length === 1) {
    return [new Error('a quotation mark is out of place. Put the cell in quotes and double those inside it ("").')];
  }
  const half = lines.length >> 1;
  return splitCells(lines.slice(0, half), delimiter).concat(splitCells(lines.slice(half), delimiter));
}

function toRow([source, event, xIntent, xReact, oReact, xRating, oRating]: string[]): EventRow {
  if (event === "") throw new Error("the event is empty. Fill it in or remove the row.");
  return {
    source,
    event,
    xIntent: parseAnswers(xIntent, "Xintent"),
    xReact: parseAnswers(xReact, "Xemotion"),
    oReact: parseAnswers(oReact, "Otheremotion"),
    xRating: parseRating(xRating, "Xsent"),
    oRating: parseRating(oRating, "Osent"),
  };
}

function parseAnswers(cell: string, column: string): string[] {
  try {
    const answers: unknown = JSON.parse(cell);
    if (Array.isArray(answers) && answers.every((answer) => typeof answer === "string")) return answers;
  } catch {
    // Reported below, like JSON of the wrong shape.
  }
  throw new Error(`${column} is ${cell.slice(0, 120) || "empty"}. Write a JSON list of strings, such as ["none"].`);
}

function parseRating(cell: string, column: string): number | undefined {
  if (cell === "") return undefined;
  const rating = Number(cell.replace(",", "."));
  if (Number.isFinite(rating)) return rating;
  throw new Error(`${column} is ${cell.slice(0, 120)}. Write a number or leave it empty.`);
}
