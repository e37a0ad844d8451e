import type { ExplainedTurn, Explanation } from "@kec/core-graph";
import { safeLine } from "./escape.js";
import { paragraph, type Span, type TextOptions } from "./terminal.js";
import { type Link, linksOf, type TurnsByNumber, turnsByNumber } from "./turns.js";
import {
  BELOW_THRESHOLD,
  describeEmotion,
  describeKnowledge,
  describeSize,
  isEmotional,
  NO_CAUSE,
  percent,
  quoteOf,
} from "./wording.js";

const MAX_QUOTE = 60;

function linkSpans({ cause, found }: Link, target: ExplainedTurn, turns: TurnsByNumber): Span[] {
  const odds = `(${percent(cause.probability)})`;
  const quoted = (turn: ExplainedTurn): string => `“${safeLine(quoteOf(cause, turn), MAX_QUOTE)}”`;
  if (cause.turn === target.turn) {
    return [["caused by this turn itself"], [odds, "bold"], [cause.excerpt ? quoted(target) : ""]];
  }
  const source = turns.get(cause.turn);
  const quote = source ? `${safeLine(source.speaker, MAX_QUOTE)}: ${quoted(source)}` : "";
  if (!found) return [[`${BELOW_THRESHOLD}: turn ${cause.turn} ${odds} ${quote}`, "dim"]];
  return [["caused by"], [`turn ${cause.turn} ${odds}`, "bold"], [quote]];
}

function renderCauses(turn: ExplainedTurn, turns: TurnsByNumber, margin: string, options: TextOptions): string {
  let output = turn.causes.length === 0 ? paragraph([`${margin}· `, "dim"], [[NO_CAUSE, "dim"]], options) : "";
  for (const link of linksOf(turn)) {
    const bullet: Span = link.found ? [`${margin}← `, turn.emotion] : [`${margin}? `, "dim"];
    output += paragraph(bullet, linkSpans(link, turn, turns), options);
    const knowledge = describeKnowledge(link.cause);
    if (!knowledge) continue;
    const phrases: Span = [safeLine(knowledge.text), link.found ? "plain" : "dim"];
    output += paragraph([`${margin}  `], [[`${knowledge.label}:`, "dim"], phrases], options);
  }
  return output;
}

/** The transcript, with each emotion's causes under its turn. Ends with a line feed. */
export function renderText(explanation: Explanation, options: TextOptions = {}): string {
  const { id, skipped } = explanation;
  const status = skipped === undefined ? describeSize(explanation) : `skipped: ${safeLine(skipped)}`;
  let output = paragraph(
    [""],
    [
      [safeLine(id), "bold"],
      [`· ${status}`, "dim"],
    ],
    options,
  );
  const turns = turnsByNumber(explanation);
  const digits = String(explanation.turns.at(-1)?.turn ?? 0).length + 1;
  for (const turn of explanation.turns) {
    const number: Span = [`${String(turn.turn).padStart(digits)}  `, "dim"];
    const emotion: Span = [isEmotional(turn) ? `[${describeEmotion(turn)}]` : "", turn.emotion];
    output += paragraph(number, [emotion, [`${safeLine(turn.speaker)}:`, "bold"], [safeLine(turn.text)]], options);
    if (isEmotional(turn)) output += renderCauses(turn, turns, " ".repeat(digits + 4), options);
  }
  return output;
}
