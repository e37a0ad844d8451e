// conversation,speaker,text,emotion,causes
// 17,Ann,"It broke, again",anger,1
import { type Conversation, InputError } from "@kec/core-graph";
import { clean } from "../clean.js";
import { type Draft, finishConversation } from "../draft.js";
import { checkLimit, LIMITS } from "../limits.js";
import { quote } from "../native.js";
import type { Columns } from "../options.js";
import { attempt, type Outcome } from "../outcome.js";
import { at, type Source } from "../source.js";
import { type ColumnIndexes, findHeader, headerKey, resolveColumns } from "./columns.js";
import { Groups } from "./groups.js";
import { type Row, rowBatches } from "./rows.js";

interface Table {
  source: Source;
  headers: string[];
  columns: ColumnIndexes;
  /** The columns that pass through, each with its name in `meta`. */
  others: [name: string, index: number][];
  /** A column of turn numbers or times, or -1. */
  order: number;
}

function describeTable(source: Source, headers: string[], columns: ColumnIndexes): Table {
  const used = Object.values(columns);
  const others = headers.flatMap((header, index): Table["others"] => {
    if (used.includes(index)) return [];
    return [[header && headers.indexOf(header) === index ? header : `${header || "column"} ${index + 1}`, index]];
  });
  const order = headers.findIndex((header) =>
    /^(?:turn(?:id|no|number)?|utteranceid|timestamp|(?:date)?time|(?:created|sent)at)$/.test(headerKey(header)),
  );
  return { source, headers, columns, others, order };
}

function parseCauses(cell: string, where: string): number[] | undefined {
  if (!cell) return undefined;
  if (/^(?:none|-)$/i.test(cell)) return [];
  const parts = cell.split(/[\s,;|[\]]+/).filter(Boolean);
  if (parts.every((part) => /^-?\d+(?:\.0)?$/.test(part))) return parts.map(Number);
  throw new InputError(
    "MALFORMED_RECORD",
    `${where}: the causes ${quote(cell)} are not turn numbers. Write them as "1 3", or pass --causes-column "".`,
  );
}

function rowFault({ cells, strayQuote }: Row, { headers, columns }: Table): string | undefined {
  if (strayQuote)
    return 'a quote is not closed, or not doubled. Put the cell in quotes, and write each quote in it as ""';
  const tooMany = cells.findLastIndex(Boolean) >= headers.length;
  if (tooMany || cells.length <= Math.max(columns.speaker, columns.text)) {
    return `the row has ${cells.length} cells and the header ${headers.length}. Put quotes around text with separators or line breaks`;
  }
  if (columns.conversation !== undefined && !cells[columns.conversation]) {
    return `the ${quote(headers[columns.conversation])} cell is empty. Name the conversation in every row`;
  }
  return undefined;
}

function toDraft(row: Row, table: Table): Draft {
  const { line, cells } = row;
  const { source, headers, columns, others } = table;
  const fault = rowFault(row, table);
  if (fault) throw new InputError("MALFORMED_RECORD", `${at(source, line)}: ${fault}.`);
  const meta = others
    .filter(([, index]) => headers[index] || cells[index])
    .map(([name, index]) => [name, cells[index] ?? ""]);
  return {
    line,
    speaker: cells[columns.speaker],
    text: cells[columns.text],
    emotion: columns.emotion === undefined ? undefined : cells[columns.emotion],
    causes:
      columns.causes === undefined ? undefined : parseCauses(clean(cells[columns.causes] ?? ""), at(source, line)),
    meta: meta.length > 0 ? Object.fromEntries(meta) : undefined,
  };
}

/** Help desks often export the newest message first, which would swap every cause with its effect. */
function checkOrder(rows: readonly Row[], { source, headers, order }: Table): void {
  if (order < 0 || rows.length < 3) return;
  const values = rows.map(({ cells }) =>
    /^\d{4}-\d\d-\d\d/.test(cells[order]) ? Date.parse(cells[order]) : Number(cells[order] || Number.NaN),
  );
  if (new Set(values).size > 2 && values.every((value, index) => index === 0 || value <= values[index - 1])) {
    throw new InputError(
      "AMBIGUOUS",
      `${at(source, rows[0].line)}: by ${quote(headers[order])}, this conversation runs backwards. Sort the rows oldest first.`,
    );
  }
}

function toConversation(id: string, rows: readonly Row[], table: Table): Conversation {
  const drafts = rows.map((row) => toDraft(row, table));
  checkOrder(rows, table);
  return finishConversation(id, drafts, table.source);
}

/** A column called just "id" numbers either the rows or the conversations. */
function idNamesConversations(ids: number, rows: number, where: string): boolean {
  if (ids === rows) return false;
  if (ids <= rows * 0.75) return true;
  throw new InputError(
    "AMBIGUOUS",
    `${where}: only a few rows share an "id", so it may name messages or conversations. ` +
      `Pass --conversation-column id, or --conversation-column "" for one conversation.`,
  );
}

export async function* readTable(source: Source, head: readonly string[], given: Columns): AsyncGenerator<Outcome> {
  const header = findHeader(head, given);
  const groups = new Groups<Row>();
  let table: Table | undefined;
  let keyColumn = -1;
  let count = 0;
  function rowsOf(key: string): Row[] {
    return groups.get(key, (rows, bytes) => {
      const where = key ? `${source.where}, conversation ${quote(key)}` : source.where;
      checkLimit("turns", rows, where);
      checkLimit("recordCharacters", bytes, where);
    });
  }
  try {
    for await (const batch of rowBatches(source, header, head[header.line - 1])) {
      for (const row of batch) {
        if (!table) {
          checkLimit("columns", row.cells.findLastIndex(Boolean) + 1, at(source, row.line));
          const headers = row.cells.slice(0, LIMITS.columns).map((cell) => clean(cell).trim());
          table = describeTable(source, headers, resolveColumns(headers, given, at(source, row.line)));
          keyColumn =
            table.columns.conversation ?? (given.conversation === "" ? -1 : headers.map(headerKey).indexOf("id"));
          continue;
        }
        const { headers, columns } = table;
        // Joined exports repeat their header.
        if ([columns.speaker, columns.text].every((index) => clean(row.cells[index] ?? "") === headers[index]))
          continue;
        groups.add(
          clean(row.cells[keyColumn] ?? "").trim(),
          row,
          row.cells.reduce((size, cell) => size + cell.length + 8, 0),
        );
        count++;
        if (keyColumn < 0) checkLimit("turns", count, source.where);
      }
    }
    if (!table || count === 0) {
      throw new InputError(
        "NO_TURNS",
        `${source.where}: the table has no turns. Give a row for each message, under the header.`,
      );
    }
    const { headers, columns } = table;
    if (
      keyColumn >= 0 &&
      (columns.conversation !== undefined || idNamesConversations(groups.size, count, source.where))
    ) {
      const grouped = describeTable(source, headers, { ...columns, conversation: keyColumn });
      for (const key of groups.keys()) yield attempt(() => toConversation(key, rowsOf(key), grouped));
    } else {
      checkLimit("turns", count, source.where);
      yield toConversation(source.name, [...groups.keys()].flatMap(rowsOf), table);
    }
  } finally {
    groups.close();
  }
}
