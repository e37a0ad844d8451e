import { activeRecorder } from "./backend.js";
import { backwardLoop, type ForwardLoop } from "./gradients/loop.js";
import type { Recorder } from "./recorder.js";
import { type Tensor, tf } from "./tf.js";
import type { Loop } from "./trace.js";
import { tensorsOf, withTensors } from "./tree.js";

export interface ScanResult<Carry, Output> {
  carry: Carry;
  output: Output;
}

export type ScanStep<Carry, Input, Output> = (carry: Carry, input: Input) => ScanResult<Carry, Output>;

/**
 * Runs `step` along the first axis of every tensor in `inputs`, which must have at least one step.
 * Returns the last carry and the outputs, stacked in the inputs' order. All three may be any tree of tensors.
 * It is differentiable, also in the tensors that `step` closes over.
 */
export function scan<Carry, Input, Output>(
  step: ScanStep<Carry, Input, Output>,
  initial: Carry,
  inputs: Input,
  { reverse = false }: { reverse?: boolean } = {},
): ScanResult<Carry, Output> {
  const lengths = new Set(tensorsOf(inputs).map(({ shape }) => shape[0]));
  tf.util.assert(lengths.size === 1, () => `scan: the inputs must share their first axis, but have [${[...lengths]}].`);
  const recorder = activeRecorder();
  const checked: typeof step = (carry, input) => {
    const result = step(carry, input);
    const [had, has] = [carry, result.carry].map((tree) =>
      tensorsOf(tree)
        .map(({ shape }) => `[${shape}]`)
        .join(),
    );
    tf.util.assert(had === has, () => `scan: a step must keep the carry's shapes, but turned ${had} into ${has}.`);
    return result;
  };
  return recorder
    ? recordScan(recorder, checked, initial, inputs, reverse)
    : eagerScan(checked, initial, inputs, reverse);
}

function eagerScan<Carry, Input, Output>(
  step: ScanStep<Carry, Input, Output>,
  initial: Carry,
  inputs: Input,
  reverse: boolean,
): ScanResult<Carry, Output> {
  // tfjs cannot differentiate `unstack` into a single tensor.
  const sequences = tensorsOf(inputs).map((tensor) =>
    tensor.shape[0] === 1 ? [tf.squeeze(tensor, [0])] : tf.unstack(tensor),
  );
  const times = [...sequences[0].keys()];
  const outputs: Output[] = [];
  let carry = initial;
  for (const time of reverse ? times.toReversed() : times) {
    ({ carry, output: outputs[time] } = step(
      carry,
      withTensors(
        inputs,
        sequences.map((sequence) => sequence[time]),
      ),
    ));
  }
  const leaves = outputs.map(tensorsOf);
  return {
    carry,
    output: withTensors(
      outputs[0],
      leaves[0].map((_, at) => tf.stack(leaves.map((ofStep) => ofStep[at]))),
    ),
  };
}

function recordScan<Carry, Input, Output>(
  recorder: Recorder,
  step: ScanStep<Carry, Input, Output>,
  initial: Carry,
  inputs: Input,
  reverse: boolean,
): ScanResult<Carry, Output> {
  const { state } = tf.engine();
  const tapeStart = state.activeTape?.length ?? 0;
  const [initials, wholes] = [tensorsOf(initial), tensorsOf(inputs)];
  const [initialValues, wholeValues] = [initials, wholes].map((tensors) =>
    tensors.map((tensor) => recorder.valueFor(tensor)),
  );
  const steps = wholes[0].shape[0];
  const outside = recorder.block;
  const loop: Loop = { reverse, carries: [], reads: [], writes: [], operations: [] };

  const { result, befores, slices } = recorder.recordLoop(loop, () => {
    const befores = initials.map((type) => recorder.tensor(recorder.newValue(type)));
    const slices = wholes.map(({ shape, dtype }) =>
      recorder.tensor(recorder.newValue({ shape: shape.slice(1), dtype })),
    );
    const result = step(withTensors(initial, befores), withTensors(inputs, slices));
    const afters = tensorsOf(result.carry);
    loop.carries = befores.map((before, at) => ({
      initial: initialValues[at],
      before: recorder.valueFor(before),
      after: recorder.valueFor(afters[at]),
      final: recorder.newValue(before, outside),
    }));
    loop.reads = slices.map((slice, at) => ({ whole: wholeValues[at], slice: recorder.valueFor(slice) }));
    loop.writes = tensorsOf(result.output).map((slice) => ({
      whole: recorder.newValue({ shape: [steps, ...slice.shape], dtype: slice.dtype }, outside),
      slice: recorder.valueFor(slice),
    }));
    return { result, befores, slices };
  });

  const finals = loop.carries.map(({ final }) => recorder.tensor(final));
  const stacks = loop.writes.map(({ whole }) => recorder.tensor(whole));
  if (state.gradientDepth > 0 && state.kernelDepth === 0) {
    const forward: ForwardLoop = {
      ...{ loop, outside, initials, wholes, befores, slices },
      afters: tensorsOf(result.carry),
      written: tensorsOf(result.output),
    };
    putOnTape(recorder, forward, tapeStart, [...finals, ...stacks]);
  }
  return { carry: withTensors(result.carry, finals), output: withTensors(result.output, stacks) };
}

/** Replaces what the step put on tfjs's tape with one entry for the whole loop. */
function putOnTape(recorder: Recorder, forward: ForwardLoop, tapeStart: number, outputs: Tensor[]): void {
  const { state } = tf.engine();
  const varying = new Set([...forward.befores, ...forward.slices]);
  const stepTape: typeof state.activeTape = [];
  for (const entry of state.activeTape.splice(tapeStart)) {
    const varies = Object.values(entry.inputs).some((input) => varying.has(input));
    if (varies) for (const output of entry.outputs) varying.add(output);
    (varies ? stepTape : state.activeTape).push(entry);
  }
  const used = [...stepTape.flatMap((entry) => Object.values(entry.inputs)), ...forward.afters, ...forward.written];
  const captured = [...new Set(used)].filter((tensor) => !varying.has(tensor));
  const inputs = [...forward.initials, ...forward.wholes, ...captured];
  state.activeTape.push({
    id: state.nextTapeNodeId++,
    kernelName: "Scan",
    inputs: Object.fromEntries(inputs.entries()),
    outputs,
    saved: [],
    gradient: (dys) => {
      const gradients = backwardLoop(recorder, forward, stepTape, captured, dys);
      return Object.fromEntries(inputs.map((input, at) => [at, () => gradients[at] ?? tf.fill(input.shape, 0)]));
    },
  });
}
