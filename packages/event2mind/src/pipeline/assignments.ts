import { type Input, inputName, readLines } from "@kec/assets";
import { InputError, messageOf } from "@kec/core-graph";
import { type InfoRecord, parse } from "csv-parse/sync";
import { type ReadOptions, reportMalformed } from "../corpus/malformed.js";
import { byDimension, DIMENSIONS, type Dimension } from "../corpus/row.js";
import { cellText, delimiterOf } from "../corpus/table.js";
import { tidyPhrase } from "./lines.js";

export interface Judgement {
  /** The model's answer, and the annotator's verdict on it if they gave one. */
  suggestion: string;
  isSuggestionRight?: boolean;
  answers: string[];
}

/** One annotator's work on one event. */
export interface Assignment extends Record<Dimension, Judgement> {
  event: string;
  worker?: string;
  isEvent: boolean;
}

const REQUIRED = ["INPUT:event", "OUTPUT:isEvent", ...DIMENSIONS.map((dimension) => `OUTPUT:${dimension}`)];

/**
 * Reads a Toloka pool's results: a header, then a row for each annotator and event. Besides the required columns it
 * reads `INPUT:xIntent` with `OUTPUT:xIntentOk` (and so for the reactions), `ASSIGNMENT:worker_id` and
 * `ASSIGNMENT:status`. Work that the requester rejected, or that was never submitted, is left out.
 */
export async function readAssignments(input: Input, options: ReadOptions = {}): Promise<Assignment[]> {
  const name = inputName(input);
  const [header, ...rows] = await readRecords(input);
  const columns = new Map(header?.cells.map((cell, column) => [cell.toLowerCase(), column]));
  const missing = REQUIRED.filter((column) => !columns.has(column.toLowerCase()));
  if (missing.length > 0) {
    throw new InputError("MISSING_COLUMN", `${name} has no column ${missing.join(", ")}. Name them in its first row.`);
  }
  return rows.flatMap(({ cells, line }) => {
    const cell = (column: string): string => cells[columns.get(column.toLowerCase()) ?? -1] ?? "";
    try {
      if (cells.length !== header.cells.length) {
        throw new Error(
          `found ${cells.length} columns, not ${header.cells.length}. Quote cells that hold a separator.`,
        );
      }
      return /^(rejected|skipped|expired|active)$/i.test(cell("ASSIGNMENT:status")) ? [] : [toAssignment(cell)];
    } catch (error) {
      reportMalformed(options, `${name}, line ${line}`, messageOf(error));
      return [];
    }
  });
}

async function readRecords(input: Input): Promise<{ cells: string[]; line: number }[]> {
  const lines = await readLines(input);
  const records: { cells: string[]; line: number }[] = [];
  const keep = (cells: string[], info: InfoRecord): null => {
    if (cells.some((cell) => cell.trim() !== "")) records.push({ cells: cells.map(cellText), line: info.lines });
    return null;
  };
  try {
    parse(lines.join("\n"), {
      delimiter: delimiterOf(lines),
      relax_column_count: true,
      relax_quotes: true,
      on_record: keep,
    });
  } catch (cause) {
    const where = `${inputName(input)}, after line ${records.at(-1)?.line ?? 0}`;
    throw new InputError("MALFORMED_RECORD", `${where}: a quotation mark is never closed. Close it.`, { cause });
  }
  return records;
}

function toAssignment(cell: (column: string) => string): Assignment {
  function verdict(column: string): boolean | undefined {
    if (/^(true|yes|1|да|истина)$/i.test(cell(column))) return true;
    if (/^(false|no|0|нет|ложь)$/i.test(cell(column))) return false;
    if (cell(column) === "") return undefined;
    throw new Error(`${column} is "${cell(column)}". Write true or false.`);
  }

  const event = tidyPhrase(cell("INPUT:event"));
  const isEvent = verdict("OUTPUT:isEvent");
  if (event === "" || isEvent === undefined) throw new Error("INPUT:event or OUTPUT:isEvent is empty. Fill it in.");
  const judgements = byDimension((dimension) => ({
    suggestion: tidyPhrase(cell(`INPUT:${dimension}`)),
    isSuggestionRight: verdict(`OUTPUT:${dimension}Ok`),
    answers: cell(`OUTPUT:${dimension}`).split(/[;\n]/).map(tidyPhrase),
  }));
  return { event, worker: cell("ASSIGNMENT:worker_id") || undefined, isEvent, ...judgements };
}
