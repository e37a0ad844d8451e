// csv-parse reads the cells. Where each row ends is settled first, because to a CSV parser one bare quote swallows
// the rows after it, and people's TSV files are full of them.
import { parse } from "csv-parse/sync";
import { isDivider } from "../clean.js";
import { checkLimit, LIMITS } from "../limits.js";
import { at, type Line, lineBatches, type Source } from "../source.js";
import type { HeaderLine } from "./columns.js";

export interface Row {
  line: number;
  cells: string[];
  /** Its quotes leave the cells in doubt. */
  strayQuote?: true;
}

interface Dialect {
  delimiter: string;
  /** A TSV file with an unquoted header may use quotes as plain characters. */
  bareQuotes: boolean;
  width: number;
}

interface Frame extends Line {
  wellFormed: boolean;
}

/** How a line ends, given whether it starts inside a quoted cell. */
function scan(text: string, continued: boolean, { delimiter, bareQuotes }: Dialect): "closed" | "open" | "malformed" {
  if (!continued && !text.includes('"')) return "closed";
  const pieces = text.split(delimiter);
  let inside = continued;
  for (const [index, piece] of pieces.entries()) {
    let rest = piece.trimStart();
    if (!inside && !rest.startsWith('"')) continue;
    // A cell with both a line break and a tab is far likelier to be two rows.
    if (inside && bareQuotes && continued && index > 0) return "malformed";
    rest = (inside ? rest : rest.slice(1)).replaceAll('""', "");
    const closing = rest.indexOf('"');
    if (closing >= 0 && /[^ ]/.test(rest.slice(closing + 1))) return "malformed";
    inside = closing < 0;
  }
  return inside ? "open" : "closed";
}

/** Joins the lines of each quoted cell. A quote that never closes properly spoils only its own line. */
class Framer {
  private held: Line[] = [];
  private size = 0;

  constructor(private readonly dialect: Dialect) {}

  push(line: Line): Frame[] {
    const continued = this.held.length > 0;
    const ending = scan(line.text, continued, this.dialect);
    if (continued && (ending === "malformed" || this.size > LIMITS.rowCharacters)) {
      return [...this.flush(), ...this.push(line)];
    }
    this.held.push(line);
    this.size += line.text.length + 1;
    if (ending === "open") return [];
    const lines = this.take();
    return [
      { text: lines.map(({ text }) => text).join("\n"), number: lines[0].number, wellFormed: ending === "closed" },
    ];
  }

  flush(): Frame[] {
    return this.take().map((line) => ({ ...line, wellFormed: scan(line.text, false, this.dialect) === "closed" }));
  }

  private take(): Line[] {
    this.size = 0;
    return this.held.splice(0);
  }
}

function isQuoted({ text, wellFormed }: Frame, { delimiter, bareQuotes, width }: Dialect): boolean {
  if (!wellFormed || !text.includes('"')) return false;
  if (!bareQuotes) return true;
  // Spreadsheets quote a cell only when it needs it, so other quotes are the speaker's own.
  const pieces = text.split(delimiter);
  return text.includes("\n") || pieces.length > width || pieces.some((piece) => /^(?:""$|".*(?:""|,))/.test(piece));
}

function toRows(frames: readonly Frame[], dialect: Dialect): Row[] {
  const { delimiter, bareQuotes } = dialect;
  const quoted = frames.filter((frame) => isQuoted(frame, dialect));
  const parsed = parse(quoted.map(({ text }) => `${text}\n`).join(""), {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
  });
  let next = 0;
  return frames.map((frame): Row => {
    if (frame === quoted[next]) return { line: frame.number, cells: parsed[next++] };
    const cells = frame.text.split(delimiter).map((cell) => cell.trim());
    // `"Great" he said` can only mean itself.
    const clear =
      frame.wellFormed || bareQuotes || cells.every((cell) => !cell.startsWith('"') || /^"[^"]*"[^"]+$/.test(cell));
    return { line: frame.number, cells, ...(!clear && { strayQuote: true }) };
  });
}

/** The header and the rows after it, without empty ones. */
export async function* rowBatches(source: Source, header: HeaderLine, headerText: string): AsyncGenerator<Row[]> {
  const { delimiter } = header;
  const dialect = {
    delimiter,
    bareQuotes: delimiter === "\t" && !headerText.includes('"'),
    width: headerText.split(delimiter).length,
  };
  const framer = new Framer(dialect);
  function filled(frames: readonly Frame[]): Row[] {
    return toRows(frames, dialect).filter(
      ({ cells }) => cells.some(Boolean) && !(cells.length === 1 && isDivider(cells[0])),
    );
  }
  for await (const batch of lineBatches(source)) {
    yield filled(
      batch.flatMap((line) => {
        checkLimit("rowCharacters", line.text.length, at(source, line.number));
        return line.number < header.line ? [] : framer.push(line);
      }),
    );
  }
  yield filled(framer.flush());
}
