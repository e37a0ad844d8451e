import type { Model } from "../model/model.js";
import { normaliseText } from "./normalise.js";
import type { Tokens } from "./table.js";

/** A full passage hands this many turns on to the next, if they fill no more than half of it. */
const CARRIED_TURNS = 2;
const MARKERS = "ABCDEFGH";

interface PassageTurn {
  speaker: string;
  /** Names the speaker by order of appearance, so that renaming changes nothing. */
  marker: string;
  tokens: Tokens;
}

export interface TokenisedTurn {
  speaker: string;
  text: string;
  /** For a model that reads passages, those of the whole `passage`, which ends with this turn. */
  tokens: Tokens;
  passage?: PassageTurn[];
}

function markerOf(speaker: string, passage: readonly PassageTurn[]): string {
  const unused = [...MARKERS].find((letter) => passage.every(({ marker }) => marker !== letter)) ?? "X";
  return passage.find((turn) => turn.speaker === speaker)?.marker ?? unused;
}

function lengthOf(passage: readonly PassageTurn[]): number {
  return passage.reduce((sum, { tokens }) => sum + tokens.length, 0);
}

/** `before` is the turn that these continue from. */
export function tokeniseTurns(
  { architecture, encoder }: Pick<Model, "architecture" | "encoder">,
  turns: readonly { speaker: string; text: string }[],
  before?: TokenisedTurn,
): TokenisedTurn[] {
  const limit = Math.min(architecture.passageTokens, encoder.config.maxTokens);
  let passage = before?.passage ?? [];
  return turns.map(({ speaker, text }): TokenisedTurn => {
    const read = !architecture.words ? "" : architecture.normalise ? normaliseText(text) : text;
    if (limit === 0) return { speaker, text, tokens: encoder.tokenizer.encode(read) };
    const marker = markerOf(speaker, passage);
    passage = [...passage, { speaker, marker, tokens: encoder.tokenizer.encode(`${marker}: ${read}`) }];
    if (lengthOf(passage) > limit) {
      passage = passage.slice(-1 - CARRIED_TURNS);
      while (passage.length > 1 && lengthOf(passage) > limit / 2) passage = passage.slice(1);
    }
    return { speaker, text, tokens: passage.flatMap(({ tokens }) => tokens), passage };
  });
}
