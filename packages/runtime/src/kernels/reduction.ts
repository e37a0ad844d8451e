import { type Tensor, tf } from "../tf.js";
import type { ValueType } from "../trace.js";
import { type Kernel, kernel, positiveAxis } from "./kernel.js";

export interface ReductionAttributes {
  axis?: number | number[] | null;
  /** What Max calls its axes. */
  reductionIndices?: number | number[] | null;
  keepDims?: boolean;
}

export function reducedAxes({ axis, reductionIndices }: ReductionAttributes, rank: number): number[] {
  const chosen = axis ?? reductionIndices ?? [...Array(rank).keys()];
  return [chosen].flat().map((one) => positiveAxis(one, rank));
}

function reducedShape(x: Tensor, attributes: ReductionAttributes): number[] {
  const axes = reducedAxes(attributes, x.rank);
  return x.shape.flatMap((length, axis) => (!axes.includes(axis) ? [length] : attributes.keepDims ? [1] : []));
}

function reduction(type: string, resultType: (x: Tensor) => ValueType["dtype"]): Kernel {
  return kernel<ReductionAttributes>({
    infer: ({ x }, attributes) => ({ shape: reducedShape(x, attributes), dtype: resultType(x) }),
    lower: (graph, { x }, attributes, [{ dtype }]) =>
      graph.node(
        type,
        [x.dtype === dtype ? x.name : graph.cast(x.name, dtype), graph.int64(reducedAxes(attributes, x.shape.length))],
        {
          keepdims: Number(attributes.keepDims ?? false),
          noop_with_empty_axes: 1,
        },
      ),
  });
}

/** The last two axes swapped. */
function swappedOrder(rank: number): number[] {
  return [...Array(rank - 2).keys(), rank - 1, rank - 2];
}

export const REDUCTION_KERNELS: Record<string, Kernel> = {
  Sum: reduction("ReduceSum", (x) => x.dtype),
  Mean: reduction("ReduceMean", () => "float32"),
  Max: reduction("ReduceMax", (x) => x.dtype),
  ArgMax: kernel<{ axis: number }>({
    infer: ({ x }, attributes) => ({ shape: reducedShape(x, attributes), dtype: "int32" }),
    lower: (graph, { x }, { axis }) => graph.cast(graph.node("ArgMax", [x.name], { axis, keepdims: 0 }), "int32"),
  }),
  TopK: kernel<{ k: number }>({
    infer: ({ x }, { k }) => [x.dtype, "int32" as const].map((dtype) => ({ shape: x.shape.with(-1, k), dtype })),
    lower: (graph, { x }, { k }) => {
      const [values, indices] = graph.nodeWithOutputs("TopK", [x.name, graph.sizes.vector([k])], 2);
      return [values, graph.cast(indices, "int32")];
    },
  }),
  Softmax: kernel({
    infer: ({ logits }) => logits,
    lower: (graph, { logits }) => graph.node("Softmax", [logits.name]),
  }),
  BatchMatMul: kernel<{ transposeA: boolean; transposeB: boolean }>({
    infer: ({ a, b }, { transposeA, transposeB }) => {
      const [rows, inner] = transposeA ? a.shape.slice(-2).reverse() : a.shape.slice(-2);
      const [otherInner, columns] = transposeB ? b.shape.slice(-2).reverse() : b.shape.slice(-2);
      tf.util.assert(
        a.rank >= 2 && b.rank >= 2 && inner === otherInner,
        () => `matMul: [${a.shape}] and [${b.shape}] do not fit.`,
      );
      const batch = tf.backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
      return { shape: [...batch, rows, columns], dtype: a.dtype };
    },
    lower: (graph, { a, b }, { transposeA, transposeB }) => {
      if (a.shape.length === 2 && b.shape.length === 2) {
        return graph.node("Gemm", [a.name, b.name], { transA: Number(transposeA), transB: Number(transposeB) });
      }
      const oriented = ({ name, shape }: typeof a, transposed: boolean): string =>
        transposed ? graph.node("Transpose", [name], { perm: swappedOrder(shape.length) }) : name;
      return graph.node("MatMul", [oriented(a, transposeA), oriented(b, transposeB)]);
    },
  }),
};
