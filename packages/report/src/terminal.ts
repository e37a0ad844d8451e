import type { Emotion } from "@kec/core-graph";
import { eastAsianWidth } from "get-east-asian-width";

export interface TextOptions {
  /** ANSI colours. Default false. */
  color?: boolean;
  /** Columns to wrap at, 40 at least. Default 100. */
  width?: number;
}

export type Style = Emotion | "bold" | "dim" | "plain";
/** Text that has already been made safe, and its style. */
export type Span = readonly [text: string, style?: Style];

const ANSI: Record<Exclude<Style, "plain">, string> = {
  bold: "1",
  dim: "2",
  neutral: "2",
  happiness: "1;32",
  sadness: "1;34",
  anger: "1;31",
  fear: "1;35",
  surprise: "1;36",
  disgust: "1;33",
};

function columnsOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let columns = 0;
  for (const character of text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")) {
    columns += eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return columns;
}

/** Wraps spans, a space between each, after `prefix`. Later lines are indented to match. Ends with a line feed. */
export function paragraph(prefix: Span, spans: readonly Span[], { color = false, width = 100 }: TextOptions): string {
  const indent = columnsOf(prefix[0]);
  const room = Math.max(width, 40) - indent;
  const paint = (text: string, style: Style = "plain"): string =>
    color && text && style !== "plain" ? `\x1b[${ANSI[style]}m${text}\x1b[0m` : text;
  let output = paint(...prefix);
  let used = 0;
  for (const [text, style] of spans) {
    let run = "";
    for (const word of text.match(/[^ ]+/g) ?? []) {
      let gap = used > 0 ? " " : "";
      for (const piece of columnsOf(word) > room ? word : [word]) {
        const columns = columnsOf(piece);
        if (used + gap.length + columns > room) {
          output += `${paint(run, style)}\n${" ".repeat(indent)}`;
          [run, gap, used] = ["", "", 0];
        }
        run += gap + piece;
        used += gap.length + columns;
        gap = "";
      }
    }
    output += paint(run, style);
  }
  return `${output}\n`;
}
