// The gradient of a scan: a second loop that runs the other way.
import type { TapeNode } from "@tensorflow/tfjs-core/dist/tape.js";
import type { Block, Recorder } from "../recorder.js";
import { type Tensor, tf } from "../tf.js";
import { isLoop, type Loop, type Stepped } from "../trace.js";

/** A recorded loop with the tensors at its boundary, in the order of its carries, reads and writes. */
export interface ForwardLoop {
  loop: Loop;
  outside: Block;
  initials: Tensor[];
  wholes: Tensor[];
  befores: Tensor[];
  slices: Tensor[];
  afters: Tensor[];
  written: Tensor[];
}

type Gradients = Map<Tensor, Tensor>;

/** `x W` or `x Wᵀ` at each step, for a matrix W that the step closes over. */
interface WeightProduct {
  x: number;
  transposed: boolean;
}

function findWeightProducts(
  recorder: Recorder,
  loop: Loop,
  tape: TapeNode[],
  captured: Tensor[],
): Map<TapeNode, WeightProduct> {
  const products = new Map<TapeNode, WeightProduct>();
  for (const call of loop.operations) {
    if (isLoop(call) || call.kernel !== "BatchMatMul") continue;
    const { transposeA, transposeB } = call.attributes as { transposeA: boolean; transposeB: boolean };
    const entry = tape.find(
      ({ kernelName, outputs }) => kernelName === call.kernel && recorder.recorded(outputs[0]) === call.outputs[0],
    );
    if (entry && !transposeA && entry.outputs[0].rank === 2 && captured.includes(entry.inputs.b)) {
      products.set(entry, { x: call.inputs.a, transposed: transposeB });
    }
  }
  return products;
}

function accumulate(gradients: Gradients, of: Tensor, gradient: Tensor): void {
  const earlier = gradients.get(of);
  gradients.set(of, earlier ? tf.add(earlier, gradient) : gradient);
}

/** Walks one step's tape backwards. An input for which `postponed` is true gets no gradient here. */
function backpropagate(
  tape: TapeNode[],
  gradients: Gradients,
  postponed: (entry: TapeNode, input: string) => boolean,
): void {
  for (const entry of tape.toReversed()) {
    if (!entry.outputs.some((output) => gradients.has(output))) continue;
    const inputs = Object.entries(entry.inputs).filter(
      ([name, { dtype }]) => dtype === "float32" && !postponed(entry, name),
    );
    if (inputs.length === 0) continue;
    if (!entry.gradient)
      throw new Error(`Cannot compute gradient: gradient function not found for ${entry.kernelName}.`);
    const derived = entry.gradient(entry.outputs.map((output) => gradients.get(output) ?? tf.zerosLike(output)));
    for (const [name, input] of inputs) accumulate(gradients, input, derived[name]());
  }
}

/** Returns the gradients of the initial carries, the inputs and the captured tensors, in that order. */
export function backwardLoop(
  recorder: Recorder,
  forward: ForwardLoop,
  tape: TapeNode[],
  captured: Tensor[],
  dys: (Tensor | null)[],
): (Tensor | undefined)[] {
  const outside = recorder.block;
  const { types } = recorder.trace;
  const [steps] = forward.wholes[0].shape;
  const loop: Loop = { reverse: !forward.loop.reverse, carries: [], reads: [], writes: [], operations: [] };
  const recalled = new Map<number, number>();

  function read(whole: number): number {
    const slice = recorder.newValue({ ...types[whole], shape: types[whole].shape.slice(1) });
    loop.reads.push({ whole, slice });
    return slice;
  }

  function write(into: Stepped[], slice: number, home: Block): number {
    const whole = recorder.newValue({ ...types[slice], shape: [steps, ...types[slice].shape] }, home);
    into.push({ whole, slice });
    return whole;
  }

  /** A value of the forward step, over all steps. */
  function kept(value: number): number {
    const { reads, writes } = forward.loop;
    return [...reads, ...writes].find(({ slice }) => slice === value)?.whole ?? write(writes, value, forward.outside);
  }

  function recall(value: number): number {
    if (!recalled.has(value)) recalled.set(value, read(kept(value)));
    return recalled.get(value) as number;
  }

  function stacked(tensor: Tensor): Tensor {
    return recorder.tensor(write(loop.writes, recorder.valueFor(tensor), outside));
  }

  function carry(initial: number, before: Tensor, after: Tensor): Tensor {
    const final = recorder.newValue(before, outside);
    loop.carries.push({ initial, before: recorder.valueFor(before), after: recorder.valueFor(after), final });
    return recorder.tensor(final);
  }

  const weightProducts = findWeightProducts(recorder, forward.loop, tape, captured);
  const dFinals = forward.befores.map(({ shape }, at) => recorder.valueFor(dys[at] ?? tf.fill(shape, 0)));
  const dStacks = dys.slice(dFinals.length).map((dy) => (dy ? recorder.valueFor(dy) : undefined));

  const { dInitials, dWholes, totals, products } = recorder.recordLoop(
    loop,
    () => {
      recall(forward.loop.reads[0].slice);
      const gradients: Gradients = new Map();
      const dAfters = dFinals.map((dFinal) => recorder.tensor(recorder.newValue(types[dFinal])));
      for (const [at, after] of forward.afters.entries()) accumulate(gradients, after, dAfters[at]);
      for (const [at, dStack] of dStacks.entries()) {
        if (dStack !== undefined) accumulate(gradients, forward.written[at], recorder.tensor(read(dStack)));
      }
      backpropagate(tape, gradients, (entry, input) => input === "b" && weightProducts.has(entry));

      const totals: Gradients = new Map();
      for (const [tensor, gradient] of [...gradients].filter(([tensor]) => captured.includes(tensor))) {
        const sum = recorder.tensor(recorder.newValue(gradient));
        totals.set(tensor, carry(recorder.valueFor(tf.zerosLike(gradient)), sum, tf.add(sum, gradient)));
      }
      return {
        totals,
        dInitials: forward.befores.map((before, at) =>
          carry(dFinals[at], dAfters[at], gradients.get(before) ?? tf.fill(before.shape, 0)),
        ),
        dWholes: forward.slices.map((slice) => gradients.get(slice)).map((gradient) => gradient && stacked(gradient)),
        products: [...weightProducts]
          .filter(([entry]) => gradients.has(entry.outputs[0]))
          .map(([entry, { transposed, x }]) => ({
            weight: entry.inputs.b,
            transposed,
            x: recorder.tensor(kept(x)),
            dy: stacked(gradients.get(entry.outputs[0]) as Tensor),
          })),
      };
    },
    recall,
  );

  // One large product over all steps is many times faster than a thin one, and a sum of matrices, at each step.
  for (const { weight, transposed, x, dy } of products) {
    const [inputs, upstream] = [x, dy].map((tensor) => tf.reshape(tensor, [-1, tensor.shape[2] as number]));
    accumulate(totals, weight, transposed ? tf.matMul(upstream, inputs, true) : tf.matMul(inputs, upstream, true));
  }
  return [...dInitials, ...dWholes, ...captured.map((tensor) => totals.get(tensor))];
}
