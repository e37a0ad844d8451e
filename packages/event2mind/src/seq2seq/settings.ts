import type { CellKind } from "@kec/nn";
import { z } from "zod";

/** The defaults are the paper's. */
export interface Seq2SeqSettings {
  cell: CellKind;
  sourceEmbedding: number;
  targetEmbedding: number;
  /** Of one direction of the encoder. A decoder's state is twice as wide. */
  width: number;
  /** On the source embeddings. */
  dropout: number;
  /** On the states that the output layers read. */
  stateDropout: number;
  /** The most tokens in an answer, its end included. Longer training answers are cut. */
  maxSteps: number;
}

export const SEQ2SEQ_SETTINGS: z.ZodType<Seq2SeqSettings> = z.strictObject({
  cell: z.enum(["gru", "lstm"]).default("gru"),
  sourceEmbedding: z.int().min(1).default(300),
  targetEmbedding: z.int().min(1).default(300),
  width: z.int().min(1).default(50),
  dropout: z.number().min(0).lt(1).default(0.2),
  stateDropout: z.number().min(0).lt(1).default(0),
  maxSteps: z.int().min(2).default(10),
});
