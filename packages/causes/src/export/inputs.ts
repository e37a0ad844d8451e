import { type Conversation, EMOTIONS, NO_KNOWLEDGE } from "@kec/core-graph";
import { linkTurns } from "../graph/turns.js";
import type { OpenModel } from "../prediction/open.js";
import type { Tokens } from "../text/table.js";
import { tokeniseTurns } from "../text/tokenise.js";

/** What the exported graphs read of a conversation, each field by turn. */
export interface ExportedInputs {
  id: string;
  tokens: Tokens[];
  speakers: number[];
  /** Given or else recognised, as places in the list of emotions. The knowledge was selected for these. */
  emotions: number[];
  /** By distance, from the turn itself to the end of the window. */
  knowledge: Tokens[][];
}

export async function exportedInputs(
  { model, predictor, commonsense }: OpenModel,
  { id, turns }: Conversation,
): Promise<ExportedInputs> {
  const [scored] = await predictor.predict([{ past: [], turns }]);
  const span = { turns: tokeniseTurns(model, turns).map((turn, at) => ({ ...scored.turns[at], ...turn })), from: 0 };
  const [linked] = await linkTurns(model, commonsense, [span]);
  const speakers = new Map([...new Set(turns.map(({ speaker }) => speaker))].map((speaker, at) => [speaker, at]));
  const none = model.encoder.tokenizer.encodePhrases([NO_KNOWLEDGE]);
  return {
    id,
    tokens: linked.map(({ tokens }) => tokens),
    speakers: linked.map(({ speaker }) => speakers.get(speaker) as number),
    emotions: linked.map(({ emotion }) => EMOTIONS.indexOf(emotion)),
    knowledge: linked.map(({ selfKnowledge, neighbours }) => [
      selfKnowledge,
      ...Array.from({ length: model.architecture.network.window }, (_, back) => neighbours[back]?.knowledge ?? none),
    ]),
  };
}
