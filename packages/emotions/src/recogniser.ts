// Reads a turn's emotion from its own encoding and two from its context. N: turns, E: the encoder's width.
import { EMOTIONS } from "@kec/core-graph";
import { type Dropout, type Initialiser, initLinear, type Linear, linear } from "@kec/nn";
import { floats, gelu, type Host, ints, type Tensor, tf } from "@kec/runtime";

/** How many earlier turns are searched for context. */
export const CONTEXT_TURNS = 4;
const CONTEXT_WIDTH = 64;
const HIDDEN_WIDTH = 256;
const DROPOUT = 0.1;
/** Whole context turns are dropped in training, so that a turn's own words stay the main evidence. */
const CONTEXT_DROPOUT = 0.25;

export interface RecogniserWeights {
  context: Linear;
  hidden: Linear;
  output: Linear;
}

/** Rows in the table of the encoder's vectors. */
export interface TurnContext {
  turn: number;
  /** The speaker's own latest turn, and the latest by anyone else. */
  own?: number;
  other?: number;
}

export interface ContextBatch {
  /** [N] */
  turns: Tensor;
  /** [N, 2] */
  context: Tensor;
  /** [N, 2, 1]: 1 where there is such a turn. */
  present: Tensor;
}

export function initRecogniser(init: Initialiser, encoderWidth: number): Host<RecogniserWeights> {
  return {
    context: initLinear(init, encoderWidth, CONTEXT_WIDTH),
    hidden: initLinear(init, encoderWidth + 2 * CONTEXT_WIDTH, HIDDEN_WIDTH),
    output: initLinear(init, HIDDEN_WIDTH, EMOTIONS.length),
  };
}

/** Looks only backwards, and only at whether speakers are the same. `rowOf` finds a turn's vector. */
export function contextOf<Turn extends { speaker: string }>(
  turns: readonly Turn[],
  index: number,
  rowOf: (turn: Turn) => number,
): TurnContext {
  const earlier = turns.slice(Math.max(0, index - CONTEXT_TURNS), index);
  const [own, other] = [true, false].map((same) =>
    earlier.findLast(({ speaker }) => (speaker === turns[index].speaker) === same),
  );
  return { turn: rowOf(turns[index]), own: own && rowOf(own), other: other && rowOf(other) };
}

export function batchContexts(contexts: readonly TurnContext[]): Host<ContextBatch> {
  const [count, axes] = [contexts.length, ["emotionTurns"]];
  const rows = contexts.flatMap(({ own, other }) => [own, other]);
  return {
    turns: ints(
      contexts.map(({ turn }) => turn),
      [count],
      axes,
    ),
    context: ints(
      rows.map((row) => row ?? 0),
      [count, 2],
      axes,
    ),
    present: floats(
      rows.map((row) => Number(row !== undefined)),
      [count, 2, 1],
      axes,
    ),
  };
}

/** From the encoder's vectors [texts, E] to logits [N, emotions]. */
export function emotionLogits(
  weights: RecogniserWeights,
  texts: Tensor,
  batch: ContextBatch,
  dropout: Dropout,
): Tensor {
  const around = tf.mul(
    tf.tanh(linear(weights.context, tf.gather(texts, batch.context))),
    dropout(batch.present, CONTEXT_DROPOUT),
  );
  const joined = tf.concat([tf.gather(texts, batch.turns), tf.reshape(around, [-1, 2 * CONTEXT_WIDTH])], 1);
  return linear(weights.output, dropout(gelu(linear(weights.hidden, dropout(joined, DROPOUT))), DROPOUT));
}
