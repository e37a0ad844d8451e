// GRU and LSTM cells with PyTorch's equations and gate order. T: steps, B: sequences, H: state width.
import { type Host, scan, type Tensor, tf } from "@kec/runtime";
import type { Initialiser } from "./initialiser.js";
import { type Linear, linear } from "./linear.js";

export type CellKind = "gru" | "lstm";

/** The two projections whose sum feeds the gates: 3H wide for a GRU, 4H for an LSTM. */
export interface Cell {
  input: Linear;
  state: Linear;
}

export function initCell(init: Initialiser, kind: CellKind, inputs: number, width: number): Host<Cell> {
  const gates = (kind === "gru" ? 3 : 4) * width;
  const bound = 1 / Math.sqrt(width);
  const projection = (from: number): Host<Linear> => ({
    weight: init.uniform([gates, from], bound),
    bias: init.uniform([gates], bound),
  });
  return { input: projection(inputs), state: projection(width) };
}

/** A GRU step from its two projections, so that a caller can compute either for all steps at once. */
export function gruUpdate(fromInput: Tensor, fromState: Tensor, state: Tensor): Tensor {
  const width = state.shape[state.rank - 1];
  const [inputGates, inputNew] = tf.split(fromInput, [2 * width, width], -1);
  const [stateGates, stateNew] = tf.split(fromState, [2 * width, width], -1);
  const [reset, update] = tf.split(tf.sigmoid(tf.add(inputGates, stateGates)), 2, -1);
  const candidate = tf.tanh(tf.add(inputNew, tf.mul(reset, stateNew)));
  return tf.add(candidate, tf.mul(update, tf.sub(state, candidate)));
}

export function gruCell(cell: Cell, input: Tensor, state: Tensor): Tensor {
  return gruUpdate(linear(cell.input, input), linear(cell.state, state), state);
}

function lstmUpdate(gates: Tensor, memory: Tensor): Tensor[] {
  const [input, forget, candidate, output] = tf.split(gates, 4, -1);
  const next = tf.add(tf.mul(tf.sigmoid(forget), memory), tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
  return [tf.mul(tf.sigmoid(output), tf.tanh(next)), next];
}

export interface SequenceOptions {
  /** [B, H]; zeros by default. */
  initial?: Tensor;
  /** [T, B]: the state is zeroed before a step that has 0, so that sequences can lie end to end. Elsewhere it is 1. */
  continues?: Tensor;
  reverse?: boolean;
}

/** Runs a cell over inputs [T, B, in]. Returns every state [T, B, H] and the last one computed [B, H]. */
export function runCell(
  kind: CellKind,
  cell: Cell,
  inputs: Tensor,
  { initial, continues, reverse }: SequenceOptions = {},
): { states: Tensor; last: Tensor } {
  const blank = tf.fill([inputs.shape[1] as number, cell.state.weight.shape[1] as number], 0);
  const { carry, output } = scan(
    (carried: Tensor[], { fromInput, kept }: { fromInput: Tensor; kept?: Tensor }) => {
      const before = kept ? carried.map((part) => tf.mul(kept, part)) : carried;
      const fromState = linear(cell.state, before[0]);
      const after =
        kind === "gru"
          ? [gruUpdate(fromInput, fromState, before[0])]
          : lstmUpdate(tf.add(fromInput, fromState), before[1]);
      return { carry: after, output: after[0] };
    },
    kind === "gru" ? [initial ?? blank] : [initial ?? blank, blank],
    { fromInput: linear(cell.input, inputs), kept: continues && tf.expandDims(continues, -1) },
    { reverse },
  );
  return { states: output, last: carry[0] };
}
