import { KecError } from "@kec/core-graph";
import { type AnyArray, type NdArray, typeOf } from "./array.js";
import { record } from "./backend.js";
import { signatureOf } from "./signature.js";
import type { Tensor } from "./tf.js";
import { generalise, type Trace } from "./trace.js";
import { mapAnyArrays, mapArrays, mapTensors } from "./tree.js";

/** A function with its constants, and inputs that stand for all those with the same signature. */
export interface Source {
  body(inputs: unknown, constants: unknown): unknown;
  constants: unknown;
  inputs: unknown;
}

/** The sizes at which named axes are recorded: distinct primes, with no two gaps between the lists alike. */
const MARKERS: readonly (readonly number[])[] = [
  [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157, 163, 167, 173, 179],
  [181, 191, 199, 211, 223, 241, 251, 263, 271, 283, 293, 307, 317, 331, 347, 359],
];

/** A trace that holds for every size of the named axes, and the tree of tensors that the function returned. */
export function traceFunction({ body, constants, inputs }: Source): { trace: Trace; outline: unknown } {
  const { axes } = signatureOf(inputs);
  if (axes.length > MARKERS[0].length) {
    throw new KecError("TOO_MANY_AXES", `The inputs name ${axes.length} axes; the limit is ${MARKERS[0].length}.`);
  }
  let outline: unknown;

  function recordAt(markers: readonly number[]): Trace<number> {
    return record((recorder) => {
      const asInput = (array: AnyArray): Tensor => {
        const { shape, dtype, axes: names } = typeOf(array);
        const marked = shape.map((length, at) => markers[axes.indexOf(names?.[at] as string)] ?? length);
        const value = recorder.newValue({ shape: marked, dtype });
        recorder.trace.inputs.push(value);
        return recorder.tensor(value);
      };
      const asConstant = (array: NdArray): Tensor => recorder.tensor(recorder.constant(array));
      outline = body(mapAnyArrays(inputs, asInput), mapArrays(constants, asConstant));
      mapTensors(outline, (tensor) => recorder.trace.outputs.push(recorder.valueFor(tensor)));
    });
  }

  const first = recordAt(MARKERS[0]);
  const trace = axes.length === 0 ? first : generalise(first, recordAt(MARKERS[1]));
  return { trace, outline };
}
