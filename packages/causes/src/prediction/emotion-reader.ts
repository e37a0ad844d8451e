import { InputError } from "@kec/core-graph";
import { batchContexts, type ContextBatch, contextOf, emotionLogits, type RecogniserWeights } from "@kec/emotions";
import { NO_DROPOUT } from "@kec/nn";
import { compile, type Tensor } from "@kec/runtime";
import { type Model, type Scaling, standardise } from "../model/model.js";
import { createTextTable, rowAt, stackRows } from "../text/table.js";
import type { TokenisedTurn } from "../text/tokenise.js";
import type { Vectors } from "./vectors.js";

export interface TurnInContext {
  turns: readonly TokenisedTurn[];
  index: number;
}

export interface EmotionReader {
  logits(wanted: readonly TurnInContext[]): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

export function createEmotionReader(
  { recogniser, scaling }: Pick<Model, "recogniser" | "scaling">,
  vectors: Vectors,
): EmotionReader {
  const program = compile(
    (
      { texts, contexts }: { texts: Tensor; contexts: ContextBatch },
      fixed: { weights: RecogniserWeights; scaling: Scaling },
    ) => emotionLogits(fixed.weights, standardise(fixed.scaling, texts), contexts, NO_DROPOUT),
    recogniser && { weights: recogniser, scaling },
  );
  return {
    async logits(wanted: readonly TurnInContext[]): Promise<Float32Array[]> {
      if (wanted.length === 0) return [];
      if (!recogniser) {
        throw new InputError(
          "EMOTION_NEEDED",
          `The turn ${JSON.stringify(wanted[0].turns[wanted[0].index].text.slice(0, 60))} has no emotion, and this model does not recognise them. ` +
            "Label every turn, or use the default model.",
        );
      }
      const table = createTextTable();
      const contexts = batchContexts(
        wanted.map(({ turns, index }) => contextOf(turns, index, ({ tokens }) => table.rowOf(tokens))),
      );
      const logits = await program.run({ texts: stackRows(await vectors.of(table.texts), "texts"), contexts });
      return wanted.map((_, row) => rowAt(logits, row));
    },
    dispose: (): Promise<void> => program.dispose(),
  };
}
