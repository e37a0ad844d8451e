import { KecError } from "@kec/core-graph";
import { dataTypeOf, type NdArray } from "./array.js";
import { record } from "./backend.js";
import { planInt8 } from "./int8/plan.js";
import { int8Saturates } from "./int8/saturation.js";
import { lower } from "./onnx/lower.js";
import { createSession, type Session } from "./onnx/session.js";
import { chosenPrecision } from "./settings.js";
import type { Tensor } from "./tf.js";
import { generalise, type Trace } from "./trace.js";
import { type Host, mapArrays, mapTensors } from "./tree.js";

export interface Program<Inputs, Outputs> {
  /** Compiles on the first call, and again only when the inputs differ in more than values and named axes' sizes. */
  run(inputs: Host<Inputs>): Promise<Host<Outputs>>;
  /** Frees the native memory. */
  dispose(): Promise<void>;
}

/** The sizes at which named axes are recorded: distinct primes, with no two gaps between the lists alike. */
const MARKERS: readonly (readonly number[])[] = [
  [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157, 163, 167, 173, 179],
  [181, 191, 199, 211, 223, 241, 251, 263, 271, 283, 293, 307, 317, 331, 347, 359],
];

interface Signature {
  key: string;
  arrays: NdArray[];
  axes: string[];
}

function signatureOf(inputs: unknown): Signature {
  const arrays: NdArray[] = [];
  const sizes = new Map<string, number>();
  const outline = mapArrays(inputs, (array, path) => {
    arrays.push(array);
    const dims = array.shape.map((length, at) => {
      const axis = array.axes?.[at];
      if (axis === undefined) return length;
      if ((sizes.get(axis) ?? length) !== length) {
        throw new KecError(
          "BAD_SHAPE",
          `The axis "${axis}" has size ${length} in ${path}, but ${sizes.get(axis)} in an earlier input.`,
        );
      }
      sizes.set(axis, length);
      return axis;
    });
    return [dataTypeOf(array.data), dims];
  });
  if (sizes.size > MARKERS[0].length) {
    throw new KecError("TOO_MANY_AXES", `The inputs name ${sizes.size} axes; the limit is ${MARKERS[0].length}.`);
  }
  return { key: JSON.stringify(outline), arrays, axes: [...sizes.keys()] };
}

/**
 * Compiles a pure function of tfjs tensors, taking and returning any tree of them.
 * `constants`, such as a trained model's weights, are built into the graph, where they are packed for faster products.
 */
export function compile<Inputs, Outputs, Constants = undefined>(
  body: (inputs: Inputs, constants: Constants) => Outputs,
  constants?: Host<Constants>,
): Program<Inputs, Outputs> {
  const compiled = new Map<string, Promise<{ session: Session; outline: Outputs }>>();

  function recordAt(markers: readonly number[], inputs: Host<Inputs>, axes: string[]): [Trace<number>, Outputs] {
    let outline: Outputs | undefined;
    const trace = record((recorder) => {
      const asInput = ({ data, shape, axes: names }: NdArray): Tensor => {
        const marked = shape.map((length, at) => markers[axes.indexOf(names?.[at] as string)] ?? length);
        const value = recorder.newValue({ shape: marked, dtype: dataTypeOf(data) });
        recorder.trace.inputs.push(value);
        return recorder.tensor(value);
      };
      const asConstant = (array: NdArray): Tensor => recorder.tensor(recorder.constant(array));
      outline = body(mapArrays(inputs, asInput), mapArrays(constants, asConstant));
      mapTensors(outline, (tensor) => recorder.trace.outputs.push(recorder.valueFor(tensor)));
    });
    return [trace, outline as Outputs];
  }

  async function build(inputs: Host<Inputs>, axes: string[]): Promise<{ session: Session; outline: Outputs }> {
    const [first, outline] = recordAt(MARKERS[0], inputs, axes);
    const trace = axes.length === 0 ? first : generalise(first, recordAt(MARKERS[1], inputs, axes)[0]);
    const int8 = chosenPrecision() === "int8" ? planInt8(trace) : undefined;
    const settings = int8?.size && (await int8Saturates()) ? { x64quantprecision: "1" } : undefined;
    return { session: await createSession(lower(trace, int8), settings), outline };
  }

  return {
    async run(inputs: Host<Inputs>): Promise<Host<Outputs>> {
      const { key, arrays, axes } = signatureOf(inputs);
      const pending = compiled.get(key) ?? build(inputs, axes);
      compiled.set(key, pending);
      const { session, outline } = await pending;
      const results = await session.run(arrays);
      let next = 0;
      return mapTensors(outline, () => results[next++]);
    },
    async dispose(): Promise<void> {
      const builds = await Promise.allSettled(compiled.values());
      compiled.clear();
      for (const build of builds) if (build.status === "fulfilled") await build.value.session.release();
    },
  };
}
