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
import { adamWOnTensors, coefficientsOf } from "./adamw.js";
import type { Optimiser, OptimiserState, Update } from "./optimiser.js";

interface StepInputs<Weights> {
  state: OptimiserState<Weights>;
  sums: Weights;
  batches: Tensor;
  decay: Tensor;
  /** Stride, floor and kept, for each weight in turn. */
  coefficients: Tensor;
}

function normOf(parts: Tensor[]): Tensor {
  // A GPU adds a matrix's rows side by side, but a whole matrix with only a few of its threads.
  const squares = parts.map((part) => tf.sum(part.rank > 1 ? tf.sum(tf.square(part), -1) : tf.square(part)));
  return tf.sqrt(tf.addN(squares));
}

function step<Weights>(
  { state, sums, batches, decay, coefficients }: StepInputs<Weights>,
  clipNorm: number,
): OptimiserState<Weights> {
  const [weights, means, squares, totals] = [state.weights, state.mean, state.square, sums].map(tensorsOf);
  const divisor = clipNorm === 0 ? batches : tf.maximum(batches, tf.div(normOf(totals), clipNorm));
  const scalars = tf.unstack(coefficients);
  const updated = weights.map((weight, at) => {
    const [stride, floor, kept] = scalars.slice(3 * at);
    const moments = { mean: means[at], square: squares[at] };
    return adamWOnTensors(weight, tf.div(totals[at], divisor), moments, { stride, floor, kept });
  });
  const averages = tensorsOf(state.average).map((average, at) =>
    tf.add(tf.mul(average, decay), tf.mul(updated[at].weights, tf.sub(1, decay))),
  );
  const tree = (part: keyof (typeof updated)[number]): Weights =>
    withTensors(
      state.weights,
      updated.map((parts) => parts[part]),
    );
  const next = { weights: tree("weights"), mean: tree("mean"), square: tree("square") };
  return state.average ? { ...next, average: withTensors(state.average, averages) } : next;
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
