// Kernels that make tensors from numbers, or address them by index.
import { type DataType, tf } from "../tf.js";
import { type Kernel, kernel, positiveAxis, sameType } from "./kernel.js";

function filledLike(value: number): Kernel {
  return kernel({ readsOnlyShapes: true, infer: sameType, lower: (graph, _, __, [type]) => graph.fill(value, type) });
}

export const INDEXING_KERNELS: Record<string, Kernel> = {
  Fill: kernel<{ shape: number[]; value: number; dtype: DataType }>({
    infer: (_, { shape, dtype }) => ({ shape, dtype }),
    lower: (graph, _, { value }, [type]) => graph.fill(value, type),
  }),
  ZerosLike: filledLike(0),
  OnesLike: filledLike(1),
  Range: kernel<{ start: number; stop: number; step: number; dtype: DataType }>({
    infer: (_, { start, stop, step, dtype }) => ({ shape: [Math.max(0, Math.ceil((stop - start) / step))], dtype }),
    lower: (graph, _, { start, stop, step, dtype }) =>
      graph.node(
        "Range",
        [start, stop, step].map((value) => graph.scalar(value, dtype)),
      ),
  }),
  OneHot: kernel<{ depth: number; onValue: number; offValue: number; dtype: DataType }>({
    infer: ({ indices }, { depth, dtype }) => ({ shape: [...indices.shape, depth], dtype }),
    lower: (graph, { indices }, { depth, onValue, offValue, dtype }) => {
      const classes = graph.node(
        "Range",
        [0, depth, 1].map((value) => graph.scalar(value, "int32")),
      );
      const chosen = graph.node("Equal", [graph.reshape(indices.name, [...indices.shape, 1]), classes]);
      return graph.node("Where", [chosen, graph.scalar(onValue, dtype), graph.scalar(offValue, dtype)]);
    },
  }),
  GatherV2: kernel<{ axis: number; batchDims: number }>({
    infer: ({ x, indices }, { axis, batchDims }) => {
      tf.util.assert(
        batchDims === 0,
        () => "gather has no lowering with batchDims. Flatten the batch into the indices.",
      );
      return { shape: x.shape.toSpliced(positiveAxis(axis, x.rank), 1, ...indices.shape), dtype: x.dtype };
    },
    lower: (graph, { x, indices }, { axis }) => graph.node("Gather", [x.name, indices.name], { axis }),
  }),
  UnsortedSegmentSum: kernel<{ numSegments: number }>({
    infer: ({ x }, { numSegments }) => ({ shape: x.shape.with(0, numSegments), dtype: x.dtype }),
    lower: (graph, { x, segmentIds }, _, [type]) => {
      const ids = graph.reshape(
        segmentIds.name,
        x.shape.map((dim, axis) => (axis === 0 ? dim : 1)),
      );
      // tfjs drops the rows of a negative segment, where ONNX counts from the end.
      const zero = graph.scalar(0, "int32");
      const kept = graph.node("Mul", [x.name, graph.cast(graph.node("GreaterOrEqual", [ids, zero]), x.dtype)]);
      const rows = graph.expand(graph.node("Max", [ids, zero]), x.shape);
      // ScatterND would need no index per element, but its additions race between threads.
      return graph.node("ScatterElements", [graph.fill(0, type), rows, kept], { reduction: "add" });
    },
  }),
};
