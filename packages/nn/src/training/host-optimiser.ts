import { compile, compileInPlace, floats, type Host, namedArrays, type Placed, type Tensor, tf } from "@kec/runtime";
import { adamW, coefficientsOf, gradientScaleOf, type StepInputs } from "./adamw.js";
import type { Optimiser, OptimiserState, Update } from "./optimiser.js";

function buffersOf(tree: unknown): Float32Array[] {
  return [...namedArrays(tree).values()].map(({ data }) => data as Float32Array);
}

/** Works on `state` itself. */
export function createHostOptimiser<Weights>(
  state: OptimiserState<Host<Weights>>,
  clipNorm: number,
): Optimiser<Weights> {
  const [weights, means, squares, averages] = [state.weights, state.mean, state.square, state.average].map(buffersOf);
  const step = compileInPlace<StepInputs>(adamW);
  const accumulate = compileInPlace<{ sum: Tensor; term: Tensor }>(({ sum, term }) => ({ sum: tf.add(sum, term) }));
  const scale = compile(({ parts, batches }: { parts: Tensor[]; batches: Tensor }) =>
    gradientScaleOf(parts, batches, clipNorm),
  );
  let sums: Float32Array[] = [];
  return {
    weights: (): Placed<Weights> => state.weights as Placed<Weights>,
    async add(gradients: Placed<Weights>): Promise<void> {
      const terms = buffersOf(gradients);
      for (const [at, sum] of sums.entries()) accumulate({ sum, term: terms[at] });
      if (sums.length === 0) sums = terms;
    },
    async apply({ batches, steps, decay }: Update): Promise<void> {
      const parts = [...namedArrays(state.weights).values()].map(({ shape }, at) => floats(sums[at], shape));
      const [gradientScale] = (await scale.run({ parts, batches: floats([batches], []) })).data;
      for (const [at, sum] of sums.entries()) {
        const moving = { weights: weights[at], mean: means[at], square: squares[at] };
        const average = state.average && { average: averages[at] };
        step({ ...moving, ...average, sum, gradientScale, decay, ...coefficientsOf(steps[at]) });
      }
      sums = [];
    },
    copyBack: async (): Promise<void> => {},
    dispose: scale.dispose,
  };
}
