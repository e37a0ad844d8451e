import type { Emotion } from "@kec/core-graph";
import { safeHtml } from "../escape.js";
import type { CauseGroup, Summary } from "../summary/types.js";
import { describeRemainder, describeScope, rankedEmotions } from "../summary/wording.js";
import { counted, thousands } from "../wording.js";
import { LIMITS } from "./limits.js";

export function renderChips(emotions: Partial<Record<Emotion, number>>): string {
  const chips = rankedEmotions(emotions).map(
    ([emotion, count]) => `<span class="chip ${emotion}">${emotion} ${thousands(count)}</span>`,
  );
  return `<p class="chips">${chips.join(" ")}</p>`;
}

function renderGroup(
  { keywords, conversations, emotions, examples }: CauseGroup,
  rank: number,
  largest: number,
): string {
  const bar = `<svg class="bar" viewBox="0 0 ${largest} 1" preserveAspectRatio="none" aria-hidden="true"><rect width="${conversations}" height="1"/></svg>`;
  const quotes = examples.map(
    ({ id, turn, speaker, text }) =>
      `<li><q dir="auto">${safeHtml(text, LIMITS.note)}</q> <span class="quote"><bdi>${safeHtml(speaker, LIMITS.name)}</bdi>, <bdi>${safeHtml(id, LIMITS.note)}</bdi> turn ${turn}</span></li>`,
  );
  return (
    `<li class="group"><h3><span class="number">${rank}</span> ${safeHtml(keywords.join(", "), LIMITS.note)}</h3>` +
    `<p class="size">${counted(conversations, "conversation")}${bar}</p><ul>${quotes.join("")}</ul>${renderChips(emotions)}</li>\n`
  );
}

export function renderSummaryHtml(summary: Summary): string {
  const groups = summary.groups.slice(0, LIMITS.groups);
  const shown = { ...summary, groups, moreGroups: summary.moreGroups + summary.groups.length - groups.length };
  const items = groups.map((group, index) => renderGroup(group, index + 1, groups[0].conversations));
  const notes = describeRemainder(shown).map((note) => `<p class="note">${safeHtml(note, LIMITS.text)}</p>`);
  const header = `<header><h2>Recurring causes</h2><p>${safeHtml(describeScope(summary), LIMITS.text)}</p></header>`;
  return `<section class="card">${header}<ol>${items.join("")}</ol>${notes.join("")}</section>\n`;
}
