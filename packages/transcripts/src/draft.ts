import type { Conversation } from "@kec/core-graph";
import { clean, nameKey } from "./clean.js";
import { checkLimit } from "./limits.js";
import { parseTurn, type TurnInput } from "./native.js";
import { at, type Line, lineBatches, type Source } from "./source.js";

/** A turn as a text format spells it, before validation. */
export interface Draft extends TurnInput {
  speaker: string;
  line: number;
}

/** A speaker keeps their first spelling, since typed files vary in letter case. */
export function finishConversation(id: string, drafts: readonly Draft[], source: Source): Conversation {
  const spellings = new Map<string, string>();
  const turns = drafts.map(({ line, speaker, text, emotion, causes, meta }, index) => {
    const turn = parseTurn({ speaker, text: clean(text).trim(), emotion, causes, meta }, index + 1, at(source, line));
    const key = nameKey(turn.speaker);
    turn.speaker = spellings.get(key) ?? turn.speaker;
    spellings.set(key, turn.speaker);
    return turn;
  });
  return { id, turns };
}

/** Adds a wrapped or continued line to a turn. */
export function extend(draft: Draft, separator: string, text: string, source: Source): void {
  draft.text += separator + text;
  checkLimit("turnCharacters", draft.text.length, at(source, draft.line));
}

/** The lines of a file that is one conversation, with a single blank line for each run of them. */
export async function conversationLines(source: Source): Promise<Line[]> {
  const lines: Line[] = [];
  let size = 0;
  for await (const batch of lineBatches(source)) {
    for (const { text, number } of batch) {
      size += text.length + 1;
      // The allowance is for a speaker and a time; the turn itself is checked later.
      checkLimit("turnCharacters", text.length - 1000, at(source, number));
      if (text.trim() || lines.at(-1)?.text) lines.push({ text: text.trimEnd(), number });
    }
    checkLimit("recordCharacters", size, source.where);
    checkLimit("lines", lines.length, source.where);
  }
  return lines;
}
