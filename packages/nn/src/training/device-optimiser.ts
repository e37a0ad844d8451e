import {
  compile,
  floats,
  type Host,
  namedArrays,
  type Placed,
  release,
  type Tensor,
  tensorsOf,
  tf,
  toHost,
  withTensors,
} from "@kec/runtime";
import { adamW, coefficientsOf, gradientScaleOf, type Moving } from "./adamw.js";
import type { Optimiser, OptimiserState, Update } from "./optimiser.js";

interface StepInputs<Weights> {
  state: OptimiserState<Weights>;
  sums: Weights;
  batches: Tensor;
  decay: Tensor;
  /** Stride, floor and kept, for each weight in turn. */
  coefficients: Tensor;
}

function step<Weights>(
  { state, sums, batches, decay, coefficients }: StepInputs<Weights>,
  clipNorm: number,
): OptimiserState<Weights> {
  const [means, squares, averages, totals] = [state.mean, state.square, state.average, sums].map(tensorsOf);
  const gradientScale = gradientScaleOf(totals, batches, clipNorm);
  const scalars = tf.unstack(coefficients);
  const updated = tensorsOf(state.weights).map((weights, at) => {
    const [stride, floor, kept] = scalars.slice(3 * at);
    const moving = { weights, mean: means[at], square: squares[at], average: averages[at] };
    return adamW({ ...moving, sum: totals[at], gradientScale, stride, floor, kept, decay });
  });
  const tree = (part: keyof Moving): Weights =>
    withTensors(
      state.weights,
      updated.map((parts) => parts[part] as Tensor),
    );
  const next = { weights: tree("weights"), mean: tree("mean"), square: tree("square") };
  return state.average ? { ...next, average: tree("average") } : next;
}

/** Keeps the state and the gradients in the device's memory. `host` changes only in `copyBack`. */
export async function createDeviceOptimiser<Weights>(
  host: OptimiserState<Host<Weights>>,
  clipNorm: number,
): Promise<Optimiser<Weights>> {
  const copy = compile((tree: OptimiserState<Weights>) => tree);
  const update = compile((inputs: StepInputs<Weights>) => step(inputs, clipNorm));
  const accumulate = compile(([total, more]: Weights[]) => {
    const terms = tensorsOf(more);
    return withTensors(
      total,
      tensorsOf(total).map((sum, at) => tf.add(sum, terms[at])),
    );
  });
  let state = await copy.runOnDevice(host as Placed<OptimiserState<Weights>>).finally(copy.dispose);
  let sums: Placed<Weights> | undefined;

  return {
    weights: (): Placed<Weights> => state.weights,
    collect: (gradients: Weights): Weights => gradients,
    async add(gradients: Placed<Weights>): Promise<void> {
      const terms = sums && [sums, gradients];
      sums = terms ? await accumulate.runOnDevice(terms).finally(() => release(terms)) : gradients;
    },
    async apply({ batches, steps, decay }: Update): Promise<void> {
      const before = { state, sums: sums as Placed<Weights> };
      state = await update.runOnDevice({
        ...before,
        batches: floats([batches], []),
        decay: floats([decay], []),
        coefficients: floats(steps.map(coefficientsOf).flatMap(({ stride, floor, kept }) => [stride, floor, kept])),
      });
      sums = undefined;
      release(before);
    },
    async copyBack(parts: (keyof OptimiserState<Weights>)[]): Promise<void> {
      for (const part of parts) {
        const copies = namedArrays(await toHost<Weights>(state[part] as Placed<Weights>));
        for (const [path, { data }] of namedArrays(host[part])) data.set(copies.get(path)?.data ?? []);
      }
    },
    async dispose(): Promise<void> {
      release([state, sums]);
      await Promise.all([update.dispose(), accumulate.dispose()]);
    },
  };
}
