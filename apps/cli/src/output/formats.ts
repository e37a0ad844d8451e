import type { Explanation } from "@kec/core-graph";
import {
  CSV_HEADER,
  renderCsv,
  renderJson,
  renderSummaryCsv,
  renderSummaryJson,
  renderSummaryText,
  renderText,
  type Summary,
} from "@kec/report";

export interface Format {
  conversation(explanation: Explanation, first: boolean): string;
  summary(summary: Summary): string;
}

export function chooseFormat({ json, csv, out }: { json?: boolean; csv?: boolean; out?: string }): Format {
  if (json)
    return {
      conversation: (explanation) => `${renderJson(explanation)}\n`,
      summary: (summary) => `${renderSummaryJson(summary)}\n`,
    };
  if (csv)
    return {
      conversation: (explanation, first) => (first ? CSV_HEADER : "") + renderCsv(explanation),
      summary: renderSummaryCsv,
    };
  const onScreen = out === undefined && process.stdout.isTTY;
  const options = onScreen ? { color: process.stdout.hasColors(), width: process.stdout.columns || undefined } : {};
  return {
    conversation: (explanation, first) => (first ? "" : "\n") + renderText(explanation, options),
    summary: (summary) => renderSummaryText(summary, options),
  };
}
