import {
  compile,
  compileInPlace,
  floats,
  type Host,
  namedArrays,
  type Placed,
  type SparseGradient,
  sizeOf,
  sparseGradient,
  type Tensor,
  tensorsOf,
} from "@kec/runtime";
import { adamW, coefficientsOf, gradientScaleOf, type StepInputs } from "./adamw.js";
import { createGradientSum } from "./gradient-sum.js";
import type { Optimiser, OptimiserState, Update } from "./optimiser.js";

function buffersOf(tree: unknown): Float32Array[] {
  return [...namedArrays(tree).values()].map(({ data }) => data as Float32Array);
}

/** Works on `state` itself. */
export function createHostOptimiser<Weights>(
  state: OptimiserState<Host<Weights>>,
  clipNorm: number,
): Optimiser<Weights, SparseGradient[]> {
  const [weights, means, squares, averages] = [state.weights, state.mean, state.square, state.average].map(buffersOf);
  const shapes = [...namedArrays(state.weights).values()].map(({ shape }) => shape);
  const sums = shapes.map((shape) => createGradientSum(sizeOf(shape), sizeOf(shape.slice(1))));
  const step = compileInPlace<StepInputs>(adamW);
  const scale = compile(({ parts, batches }: { parts: Tensor[]; batches: Tensor }) =>
    gradientScaleOf(parts, batches, clipNorm),
  );
  return {
    weights: (): Placed<Weights> => state.weights as Placed<Weights>,
    collect: (gradients: Weights): SparseGradient[] => tensorsOf(gradients).map(sparseGradient),
    async add(gradients: Placed<SparseGradient[]>): Promise<void> {
      for (const [at, sum] of sums.entries()) sum.add(gradients[at] as Host<SparseGradient>);
    },
    async apply({ batches, steps, decay }: Update): Promise<void> {
      // Only clipping reads the gradients.
      const parts = clipNorm === 0 ? [] : sums.map((sum, at) => floats(sum.total(), shapes[at]));
      const [gradientScale] = (await scale.run({ parts, batches: floats([batches], []) })).data;
      for (const [at, sum] of sums.entries()) {
        const moving = { weights: weights[at], mean: means[at], square: squares[at] };
        const average = state.average && { average: averages[at] };
        step({ ...moving, ...average, sum: sum.total(), gradientScale, decay, ...coefficientsOf(steps[at]) });
        sum.clear();
      }
    },
    copyBack: async (): Promise<void> => {},
    dispose: scale.dispose,
  };
}
