import type { Emotion, Explanation } from "@kec/core-graph";
import { sha256 } from "@noble/hashes/sha2.js";
import { safeHtml } from "../escape.js";
import type { Summary } from "../summary/types.js";
import { counted, isEmotional, thousands } from "../wording.js";
import { renderConversationHtml } from "./conversation.js";
import { LIMITS } from "./limits.js";
import { REPORT_CSS } from "./style.js";
import { renderChips, renderSummaryHtml } from "./summary.js";

export interface HtmlReportOptions {
  title?: string;
}

export interface HtmlReport {
  add(explanation: Explanation): void;
  /** The whole page, with the summary above the conversations. */
  render(summary?: Summary): string;
}

/** Room for the style sheet, the header and the largest summary. */
const RESERVED_BYTES = 600_000;
const KEY =
  "Arrows run from a cause to the emotion it explains. A dashed one is only the likeliest earlier turn, below the threshold.";

function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function renderDocument(title: string, body: string): string {
  const styleHash = btoa(String.fromCharCode(...sha256(utf8(REPORT_CSS))));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${REPORT_CSS}</style>
</head>
<body><main>
${body}</main></body>
</html>
`;
}

/** Shows the first conversations that fit and counts the rest, so neither the page nor memory grows with the input. */
export function createHtmlReport({ title = "Emotions and their causes" }: HtmlReportOptions = {}): HtmlReport {
  const articles: string[] = [];
  const emotions: Partial<Record<Emotion, number>> = {};
  const totals = { conversations: 0, skipped: 0, turns: 0 };
  let bytes = RESERVED_BYTES;
  return {
    add(explanation: Explanation): void {
      totals.conversations++;
      totals.turns += explanation.turns.length;
      if (explanation.skipped !== undefined) totals.skipped++;
      for (const { emotion } of explanation.turns.filter(isEmotional)) emotions[emotion] = (emotions[emotion] ?? 0) + 1;
      if (articles.length === LIMITS.conversations || bytes > LIMITS.pageBytes) return;
      const article = utf8(renderConversationHtml(explanation));
      bytes += article.length;
      // Decoding makes a copy that holds on to nothing of the input.
      if (bytes <= LIMITS.pageBytes) articles.push(new TextDecoder().decode(article));
    },
    render(summary?: Summary): string {
      const heading = safeHtml(title, LIMITS.note);
      const skipped = totals.skipped > 0 ? ` (${thousands(totals.skipped)} skipped)` : "";
      const size = `${counted(totals.conversations, "conversation")}${skipped}, ${counted(totals.turns, "turn")}.`;
      const hidden = totals.conversations - articles.length;
      const leftOut =
        hidden > 0
          ? `<p class="note"><b>${counted(hidden, "conversation")} left out:</b> this page shows the first ${articles.length}. Its counts cover them all, as do the JSON and CSV outputs.</p>`
          : "";
      const header = `<header><h1>${heading}</h1><p>${size} ${KEY}</p>${renderChips(emotions)}${leftOut}</header>\n`;
      return renderDocument(
        heading,
        header + (summary ? renderSummaryHtml(summary) : "") + articles.join("") + leftOut,
      );
    },
  };
}
