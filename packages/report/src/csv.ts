import type { Cause, ExplainedTurn, Explanation } from "@kec/core-graph";
import { type Cell, csvHeader, csvRow } from "./csv-row.js";
import { safeJson } from "./escape.js";
import { type TurnsByNumber, turnsByNumber } from "./turns.js";
import { isEmotional } from "./wording.js";

const COLUMNS = [
  "conversation",
  "status",
  "turn",
  "speaker",
  "text",
  "emotion",
  "emotion_source",
  "emotion_probability",
  "cause_turn",
  "cause_speaker",
  "cause_text",
  "cause_excerpt",
  "cause_probability",
  "cause_kind",
  "knowledge",
  "unselected_reaction",
  "below_threshold_turn",
  "below_threshold_speaker",
  "below_threshold_text",
  "below_threshold_probability",
  "skipped_reason",
  "conversation_meta",
  "turn_meta",
  "cause_meta",
] as const;
type Row = Partial<Record<(typeof COLUMNS)[number], Cell>>;

/** Ends with a line feed. */
export const CSV_HEADER: string = csvHeader(COLUMNS);

function rounded(probability: number): number {
  return Number(probability.toFixed(4));
}

function metaCell(meta: unknown): Cell {
  return meta === undefined ? undefined : safeJson(meta);
}

function emotionCells(turn: ExplainedTurn, turns: TurnsByNumber): Row {
  const guess = turn.likeliestEarlier;
  const guessed = guess && turns.get(guess.turn);
  return {
    turn: turn.turn,
    speaker: turn.speaker,
    text: turn.text,
    emotion: turn.emotion,
    emotion_source: turn.emotionSource,
    emotion_probability: rounded(turn.emotionProbability),
    below_threshold_turn: guess?.turn,
    below_threshold_speaker: guessed?.speaker,
    below_threshold_text: guessed?.text,
    below_threshold_probability: guess && rounded(guess.probability),
    turn_meta: metaCell(turn.meta),
  };
}

function causeCells(cause: Cause, turns: TurnsByNumber): Row {
  const source = turns.get(cause.turn);
  return {
    status: "pair",
    cause_turn: cause.turn,
    cause_speaker: source?.speaker,
    cause_text: source?.text,
    cause_excerpt: cause.excerpt,
    cause_probability: rounded(cause.probability),
    cause_kind: cause.kind,
    knowledge: cause.knowledge.join("; "),
    unselected_reaction: cause.reaction,
    cause_meta: metaCell(source?.meta),
  };
}

function rowsOf(explanation: Explanation): Row[] {
  if (explanation.skipped !== undefined) return [{ status: "skipped", skipped_reason: explanation.skipped }];
  const turns = turnsByNumber(explanation);
  return explanation.turns.filter(isEmotional).flatMap((turn): Row[] => {
    const emotion = emotionCells(turn, turns);
    if (turn.causes.length === 0) return [{ ...emotion, status: "no-cause" }];
    return turn.causes.map((cause) => Object.assign(causeCells(cause, turns), emotion));
  });
}

/** Whole rows, each ending with a line feed; "" for a conversation without emotion. */
export function renderCsv(explanation: Explanation): string {
  const shared: Row = { conversation: explanation.id, conversation_meta: metaCell(explanation.meta) };
  return rowsOf(explanation)
    .map((row) => csvRow(COLUMNS, Object.assign(row, shared)))
    .join("");
}
