// Kernels that tfjs lacks. ../operations.ts defines what each computes, and its gradient.
import { type Kernel, kernel, namesOf, sameType } from "./kernel.js";

export const FUSED_KERNELS: Record<string, Kernel> = {
  Gelu: kernel({ infer: sameType, lower: (graph, { x }) => graph.node("Gelu", [x.name]) }),
  FusedLogSoftmax: kernel({ infer: sameType, lower: (graph, { x }) => graph.node("LogSoftmax", [x.name]) }),
  LayerNorm: kernel<{ epsilon: number }>({
    infer: sameType,
    lower: (graph, inputs, { epsilon }) =>
      graph.node("LayerNormalization", namesOf(inputs), { epsilon: { float: epsilon } }),
  }),
  PickColumns: kernel({
    infer: ({ x, columns }) => ({ shape: columns.shape, dtype: x.dtype }),
    lower: (graph, inputs) => graph.node("GatherElements", namesOf(inputs), { axis: 1 }),
  }),
  AddToColumns: kernel({
    infer: sameType,
    lower: (graph, inputs) => graph.node("ScatterElements", namesOf(inputs), { axis: 1, reduction: "add" }),
  }),
  SegmentMax: kernel<{ count: number }>({
    infer: ({ x }, { count }) => ({ shape: x.shape.with(0, count), dtype: x.dtype }),
    lower: (graph, { x, segments }, _, [type]) => {
      const rows = graph.expand(graph.reshape(segments.name, [x.shape[0], 1]), x.shape);
      const lowest = graph.fill(Number.NEGATIVE_INFINITY, type);
      return graph.node("ScatterElements", [lowest, rows, x.name], { reduction: "max" });
    },
  }),
  Cycle: kernel<{ shape: number[] }>({
    infer: ({ x }, { shape }) => ({ shape, dtype: x.dtype }),
    lower: (graph, { x }, { shape }) => {
      const size = graph.node("ReduceProd", [graph.sizes.vector(shape)]);
      const copies = graph.node("Add", [graph.node("Div", [size, graph.sizes.vector(x.shape)]), graph.int64([1])]);
      return graph.reshape(graph.node("Slice", [graph.node("Tile", [x.name, copies]), graph.int64([0]), size]), shape);
    },
  }),
};
