// Kernels that move values without computing new ones.
import { type Tensor, tf } from "../tf.js";
import { type Kernel, kernel, namesOf, positiveAxis, sameType } from "./kernel.js";

interface AlongAxis {
  axis: number;
}

export interface SliceAttributes {
  begin: number | number[];
  size?: number | number[];
}

export function sliceBounds(x: Tensor, { begin, size }: SliceAttributes): number[][] {
  const [starts, lengths] = tf.slice_util.parseSliceParams(x, begin, size);
  tf.slice_util.assertParamsValid(x, starts, lengths);
  return [starts, lengths];
}

function withNewAxis(shape: number[], axis: number, length: number): number[] {
  return shape.toSpliced(positiveAxis(axis, shape.length + 1), 0, length);
}

function reshaping<Attributes>(shapeOf: (x: Tensor, attributes: Attributes) => number[]): Kernel {
  return kernel<Attributes>({
    infer: (inputs, attributes) => {
      const [x] = Object.values(inputs);
      return { shape: shapeOf(x, attributes), dtype: x.dtype };
    },
    lower: (graph, inputs, _, [{ shape }]) => {
      const [x] = Object.values(inputs);
      const unchanged = x.shape.length === shape.length && shape.every((dim, axis) => dim === x.shape[axis]);
      return unchanged ? x.name : graph.reshape(x.name, shape);
    },
  });
}

export const LAYOUT_KERNELS: Record<string, Kernel> = {
  Reshape: reshaping((x, { shape }: { shape: number[] }) => tf.util.inferFromImplicitShape(shape, x.size)),
  ExpandDims: reshaping((x, { dim }: { dim: number }) => withNewAxis(x.shape, dim, 1)),
  Transpose: kernel<{ perm: number[] }>({
    infer: ({ x }, { perm }) => ({ shape: perm.map((axis) => x.shape[axis]), dtype: x.dtype }),
    lower: (graph, { x }, { perm }) => graph.node("Transpose", [x.name], { perm }),
  }),
  Concat: kernel<AlongAxis>({
    infer: (inputs, { axis }) => {
      const shapes = Object.values(inputs).map(({ shape }) => shape);
      const along = positiveAxis(axis, inputs[0].rank);
      tf.backend_util.assertParamsConsistent(shapes, along);
      return { shape: tf.backend_util.computeOutShape(shapes, along), dtype: inputs[0].dtype };
    },
    lower: (graph, inputs, { axis }) => graph.node("Concat", namesOf(inputs), { axis }),
  }),
  SplitV: kernel<AlongAxis & { numOrSizeSplits: number | number[] }>({
    infer: ({ x }, { numOrSizeSplits, axis }) =>
      tf.backend_util
        .prepareSplitSize(x, numOrSizeSplits, positiveAxis(axis, x.rank))
        .map((length) => ({ shape: x.shape.with(axis, length), dtype: x.dtype })),
    lower: (graph, { x }, { axis }, outputs) => {
      const lengths = outputs.map(({ shape }) => shape[positiveAxis(axis, shape.length)]);
      return graph.nodeWithOutputs("Split", [x.name, graph.sizes.vector(lengths)], outputs.length, { axis });
    },
  }),
  Pack: kernel<AlongAxis>({
    infer: (inputs, { axis }) => {
      const parts = Object.values(inputs);
      for (const { shape } of parts) tf.util.assertShapesMatch(parts[0].shape, shape, "stack:");
      return { shape: withNewAxis(parts[0].shape, axis, parts.length), dtype: parts[0].dtype };
    },
    lower: (graph, inputs, { axis }) =>
      graph.node(
        "Concat",
        namesOf(inputs).map((name) => graph.node("Unsqueeze", [name, graph.int64([axis])])),
        { axis },
      ),
  }),
  Unpack: kernel<AlongAxis>({
    infer: ({ value }, { axis }) =>
      Array.from({ length: value.shape[positiveAxis(axis, value.rank)] }, () => ({
        shape: value.shape.toSpliced(axis, 1),
        dtype: value.dtype,
      })),
    lower: (graph, { value }, { axis }, outputs) =>
      outputs.map((_, at) => graph.node("Gather", [value.name, graph.scalar(at, "int32")], { axis })),
  }),
  Slice: kernel<SliceAttributes>({
    infer: ({ x }, attributes) => ({ shape: sliceBounds(x, attributes)[1], dtype: x.dtype }),
    lower: (graph, { x }, { begin }, [{ shape }]) => {
      const starts = graph.sizes.vector(shape.map((_, axis) => [begin].flat()[axis] ?? 0));
      return graph.node("Slice", [x.name, starts, graph.node("Add", [starts, graph.sizes.vector(shape)])]);
    },
  }),
  PadV2: kernel<{ paddings: [number, number][]; constantValue: number }>({
    infer: ({ x }, { paddings }) => ({
      shape: paddings.map(([before, after], axis) => before + x.shape[axis] + after),
      dtype: x.dtype,
    }),
    lower: (graph, { x }, { paddings, constantValue }) => {
      const widths = graph.sizes.vector([...paddings.map(([before]) => before), ...paddings.map(([, after]) => after)]);
      return graph.node("Pad", [x.name, widths, graph.scalar(constantValue, x.dtype)]);
    },
  }),
  Tile: kernel<{ reps: number[] }>({
    infer: ({ x }, { reps }) => ({ shape: x.shape.map((length, axis) => length * reps[axis]), dtype: x.dtype }),
    lower: (graph, { x }, { reps }) =>
      graph.node(reps.every((count, axis) => count === 1 || x.shape[axis] === 1) ? "Expand" : "Tile", [
        x.name,
        graph.sizes.vector(reps),
      ]),
  }),
  Reverse: kernel<{ dims?: number | number[] }>({
    infer: sameType,
    lower: (graph, { x }, { dims }) => {
      const axes = [dims ?? [...x.shape.keys()]].flat();
      const each = (value: number): string => graph.int64(axes.map(() => value));
      return graph.node("Slice", [x.name, each(-1), each(Number.MIN_SAFE_INTEGER), graph.int64(axes), each(-1)]);
    },
  }),
};
