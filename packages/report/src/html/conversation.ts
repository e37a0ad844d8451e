import type { ExplainedTurn, Explanation } from "@kec/core-graph";
import { safeHtml, safeJson } from "../escape.js";
import { type Link, linksOf, type TurnsByNumber, turnsByNumber } from "../turns.js";
import {
  BELOW_THRESHOLD,
  counted,
  describeEmotion,
  describeKnowledge,
  describeSize,
  isEmotional,
  NO_CAUSE,
  percent,
  quoteOf,
} from "../wording.js";
import { renderArcs } from "./arcs.js";
import { LIMITS } from "./limits.js";

/** In a conversation too long to show: emotional turns from the start, each with its sources, then other turns. */
function chooseTurns(all: readonly ExplainedTurn[]): ExplainedTurn[] {
  const chosen = new Set<number>();
  for (const turn of all.filter(isEmotional)) {
    const needed = new Set([turn.turn, ...linksOf(turn, LIMITS.causes).map(({ cause }) => cause.turn)]);
    const added = [...needed].filter((number) => !chosen.has(number));
    if (chosen.size + added.length > LIMITS.turns) break;
    for (const number of added) chosen.add(number);
  }
  for (const { turn } of all) if (chosen.size < LIMITS.turns) chosen.add(turn);
  return all.filter(({ turn }) => chosen.has(turn)).slice(0, LIMITS.turns);
}

function renderMeta(meta: unknown): string {
  return meta === undefined ? "" : `<p class="meta">${safeHtml(safeJson(meta), LIMITS.note)}</p>`;
}

function renderGap(turns: number): string {
  return turns > 0 ? `<p class="gap">${counted(turns, "turn")} left out</p>` : "";
}

function renderLink({ cause, found }: Link, target: ExplainedTurn, turns: TurnsByNumber): string {
  const isSelf = cause.turn === target.turn;
  const source = isSelf && !cause.excerpt ? undefined : turns.get(cause.turn);
  const quote = source
    ? ` <span class="quote"><bdi>${safeHtml(source.speaker, LIMITS.name)}</bdi>: <q dir="auto">${safeHtml(quoteOf(cause, source), LIMITS.quote)}</q></span>`
    : "";
  const knowledge = describeKnowledge(cause);
  const note = knowledge
    ? `<p class="knowledge">${knowledge.label}: <i>${safeHtml(knowledge.text, LIMITS.note)}</i></p>`
    : "";
  const lead = found ? "caused by" : `${BELOW_THRESHOLD}:`;
  const which = isSelf ? "this turn itself" : `turn ${cause.turn}`;
  return `<li class="${found ? "found" : "guess"}"><p>${lead} <b>${which}</b> <span class="odds">${percent(cause.probability)}</span>${quote}</p>${note}</li>`;
}

function renderCauses(turn: ExplainedTurn, turns: TurnsByNumber): string {
  const items = linksOf(turn, LIMITS.causes).map((link) => renderLink(link, turn, turns));
  const hidden = turn.causes.length - LIMITS.causes;
  if (turn.causes.length === 0) items.unshift(`<li class="guess"><p>${NO_CAUSE}</p></li>`);
  if (hidden > 0) items.push(`<li class="guess"><p>${counted(hidden, "less likely cause")} left out</p></li>`);
  return `<ul class="causes">${items.join("")}</ul>`;
}

function renderBubble(turn: ExplainedTurn, turns: TurnsByNumber): string {
  const emotion = isEmotional(turn) ? `<span class="chip">${safeHtml(describeEmotion(turn), LIMITS.name)}</span>` : "";
  const cut =
    turn.text.length > LIMITS.text
      ? `<p class="meta">Shortened from ${counted(turn.text.length, "character")}</p>`
      : "";
  return (
    `<div class="bubble"><p class="who"><span class="number">${turn.turn}</span> <b dir="auto">${safeHtml(turn.speaker, LIMITS.name)}</b> ${emotion}</p>` +
    `<p class="said" dir="auto">${safeHtml(turn.text, LIMITS.text)}</p>${cut}${renderMeta(turn.meta)}` +
    `${isEmotional(turn) ? renderCauses(turn, turns) : ""}</div>`
  );
}

function renderTurns(explanation: Explanation): string {
  const turns = turnsByNumber(explanation);
  const shown = chooseTurns(explanation.turns);
  if (shown.length === 0) return "";
  const arcs = renderArcs(shown);
  const first = explanation.turns[0].turn;
  const items = shown.map((turn, index) => {
    const next = shown[index + 1]?.turn ?? first + explanation.turns.length;
    const content = renderBubble(turn, turns) + arcs[index] + renderGap(next - turn.turn - 1);
    return `<li class="turn ${safeHtml(turn.emotion, LIMITS.name)}">${content}</li>\n`;
  });
  return `${renderGap(shown[0].turn - first)}<ol class="turns">\n${items.join("")}</ol>`;
}

/** An `<article>` with no script or inline style, for a page that carries `REPORT_CSS`. */
export function renderConversationHtml(explanation: Explanation): string {
  const { id, meta, skipped } = explanation;
  const status = skipped === undefined ? describeSize(explanation) : `Skipped: ${safeHtml(skipped, LIMITS.note)}`;
  const header = `<header><h2 dir="auto">${safeHtml(id, LIMITS.note)}</h2><p>${status}</p>${renderMeta(meta)}</header>`;
  return `<article class="card">${header}${renderTurns(explanation)}</article>\n`;
}
