import { clean } from "./clean.js";
import { findHeader } from "./formats/columns.js";
import { isConversation, isTurn } from "./formats/json.js";
import { nameKind } from "./formats/names.js";
import { parseSpeakerLine, tagEmotion } from "./formats/speaker-line.js";
import { TITLE_LINES } from "./formats/text.js";
import { whatsAppStyle } from "./formats/whatsapp.js";
import type { Columns, Format } from "./options.js";

function filledLines(head: readonly string[], count: number): string[] {
  return head
    .filter((line) => line.trim())
    .slice(0, count)
    .map((line) => line.trim());
}

function objectOn(line: string): unknown {
  try {
    return line.startsWith("{") ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether there is a record on each line, even if the first few are damaged. */
export function isJsonLines(head: readonly string[], extension: string): boolean {
  const lines = filledLines(head, 6);
  const [first = ""] = lines;
  if (first === "[" || first === "{" || lines.some((line) => line.startsWith("]"))) return false;
  if (isTurn(objectOn(first)) || lines.slice(0, 5).some((line) => isConversation(objectOn(line)))) return true;
  return /^\.(?:jsonl|ndjson)$/.test(extension) && !/^\[|[,[{]$/.test(first);
}

function isWhatsApp(lines: readonly string[]): boolean {
  const first = lines.findIndex(whatsAppStyle);
  if (first < 0) return false;
  // A typed chat may quote WhatsApp, or have the same timestamps and also labels.
  return !lines.some((line, index) => {
    const start = parseSpeakerLine(line);
    return start && (index < first ? nameKind(start.name) === "name" : start.tag !== "Joy" && tagEmotion(start.tag));
  });
}

function isTable(head: readonly string[], columns: Columns): boolean {
  const { line, delimiter, complete } = findHeader(head, columns);
  const [next = delimiter] = filledLines(head.slice(line), 1);
  if (!complete)
    return (
      head[line - 1].includes(delimiter) &&
      Boolean(columns.speaker ?? columns.text) &&
      !parseSpeakerLine(head[line - 1])
    );
  return !head[line - 1].includes(": ") && next.includes(delimiter);
}

/** The contents decide where they are clear, since files are often misnamed; then the extension. */
export function recognise(head: readonly string[], extension: string, columns: Columns): Format {
  const lines = filledLines(head, TITLE_LINES + 1).map((line) => clean(line.slice(0, 1000)));
  const [first = ""] = lines;
  if (/^WEBVTT/i.test(first)) return "vtt";
  if (/^(?:\{\s*["}]|\[\s*(?:[{\]]|\[\s*[[{]))/.test(lines.join("")) || /^\.(?:jsonl?|ndjson)$/.test(extension))
    return "json";
  if (extension === ".csv" || extension === ".tsv") return "csv";
  if (extension === ".vtt" || lines.slice(0, 2).some((line) => /^[\d:.,]+ --> \d/.test(line))) return "vtt";
  if (isWhatsApp(lines)) return "whatsapp";
  if (isTable(head, columns)) return "csv";
  return !parseSpeakerLine(first) && isJsonLines(head, extension) ? "json" : "text";
}
