import { csvHeader, csvRow } from "../csv-row.js";
import { safeJson, safeLine } from "../escape.js";
import { paragraph, type Span, type TextOptions } from "../terminal.js";
import { counted, thousands } from "../wording.js";
import type { CauseGroup, Summary } from "./types.js";
import { describeEmotions, describeRemainder, describeScope, rankedEmotions } from "./wording.js";

function renderGroup(group: CauseGroup, rank: string, options: TextOptions): string {
  const emotions = rankedEmotions(group.emotions).map(
    ([emotion, count]): Span => [`[${emotion} ${thousands(count)}]`, emotion],
  );
  const title: Span[] = [
    [safeLine(group.keywords.join(", ")), "bold"],
    [`· ${counted(group.conversations, "conversation")}`],
  ];
  const examples = group.examples.map(({ id, turn, speaker, text }) =>
    paragraph(
      [" ".repeat(rank.length)],
      [[`“${safeLine(text)}”`], [`${safeLine(speaker)}, ${safeLine(id)} turn ${turn}`, "dim"]],
      options,
    ),
  );
  return paragraph([rank, "dim"], [...title, ...emotions], options) + examples.join("");
}

/** Ends with a line feed. */
export function renderSummaryText(summary: Summary, options: TextOptions = {}): string {
  const digits = String(summary.groups.length).length + 1;
  return [
    paragraph(
      [""],
      [
        ["Recurring causes", "bold"],
        [`· ${safeLine(describeScope(summary))}`, "dim"],
      ],
      options,
    ),
    ...summary.groups.map((group, index) => renderGroup(group, `${String(index + 1).padStart(digits)}  `, options)),
    describeRemainder(summary)
      .map((sentence) => paragraph([""], [[safeLine(sentence)]], options))
      .join(""),
  ]
    .filter(Boolean)
    .join("\n");
}

/** One line, without its line feed. */
export function renderSummaryJson(summary: Summary): string {
  return safeJson(summary);
}

const COLUMNS = [
  "rank",
  "keywords",
  "conversations",
  "pairs",
  "emotions",
  "example_speaker",
  "example_text",
  "example_ids",
] as const;

/** A header, then a row per group. */
export function renderSummaryCsv({ groups }: Summary): string {
  const rows = groups.map(({ keywords, conversations, pairs, emotions, examples }, index) =>
    csvRow(COLUMNS, {
      rank: index + 1,
      keywords: keywords.join(", "),
      conversations,
      pairs,
      emotions: describeEmotions(emotions),
      example_speaker: examples[0].speaker,
      example_text: examples[0].text,
      example_ids: safeJson(examples.map(({ id }) => id)),
    }),
  );
  return csvHeader(COLUMNS) + rows.join("");
}
