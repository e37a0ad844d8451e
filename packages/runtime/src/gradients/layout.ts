import type { Tensor1D } from "@tensorflow/tfjs-core";
import { positiveAxis } from "../kernels/kernel.js";
import { type SliceAttributes, sliceBounds } from "../kernels/layout.js";
import { type Tensor, tf } from "../tf.js";
import { ofX, type Rule, rule } from "./rule.js";

interface AlongAxis {
  axis: number;
}

function byPosition(gradients: Tensor[]): Record<string, () => Tensor> {
  return Object.fromEntries(gradients.map((gradient, at) => [at, () => gradient]));
}

function gatherGradient(dy: Tensor, x: Tensor, indices: Tensor, axis: number): Tensor {
  const order = [axis, ...[...x.shape.keys()].filter((other) => other !== axis)];
  const picked = tf.reshape(dy, x.shape.with(axis, indices.size));
  const summed = tf.unsortedSegmentSum(
    axis === 0 ? picked : tf.transpose(picked, order),
    tf.reshape(indices, [-1]) as Tensor1D,
    x.shape[axis],
  );
  return axis === 0 ? summed : tf.transpose(summed, tf.backend_util.getUndoAxesPermutation(order));
}

export const LAYOUT_RULES: Record<string, Rule> = {
  Reshape: ofX((dy, x) => tf.reshape(dy, x.shape)),
  ExpandDims: rule(["input"], (dy, [input]) => ({ input: () => tf.reshape(dy, input.shape) })),
  Transpose: ofX((dy, _, __, { perm }: { perm: number[] }) =>
    tf.transpose(dy, tf.backend_util.getUndoAxesPermutation(perm)),
  ),
  Reverse: ofX((dy, _, __, { dims }: { dims?: number | number[] }) => tf.reverse(dy, dims)),
  Concat: rule<AlongAxis>("all", (dy, parts, { axis }) =>
    byPosition(
      tf.split(
        dy,
        parts.map(({ shape }) => shape[positiveAxis(axis, dy.rank)]),
        axis,
      ),
    ),
  ),
  SplitV: rule<AlongAxis, Tensor | Tensor[]>([], (dys, _, { axis }) => ({ x: () => tf.concat([dys].flat(), axis) })),
  Pack: rule<AlongAxis>([], (dy, _, { axis }) => byPosition(tf.unstack(dy, axis))),
  Unpack: rule<AlongAxis, Tensor | Tensor[]>([], (dys, _, { axis }) => ({ value: () => tf.stack([dys].flat(), axis) })),
  Slice: ofX((dy, x, _, attributes: SliceAttributes) => {
    const [starts, lengths] = sliceBounds(x, attributes);
    return tf.pad(
      dy,
      starts.map((start, axis) => [start, x.shape[axis] - start - lengths[axis]]),
    );
  }),
  PadV2: ofX((dy, x, _, { paddings }: { paddings: number[][] }) =>
    tf.slice(
      dy,
      paddings.map(([before]) => before),
      x.shape,
    ),
  ),
  Tile: ofX((dy, x, _, { reps }: { reps: number[] }) =>
    tf.sum(
      tf.reshape(
        dy,
        reps.flatMap((count, axis) => [count, x.shape[axis]]),
      ),
      reps.map((_, axis) => 2 * axis),
    ),
  ),
  GatherV2: rule<AlongAxis>(["x", "indices"], (dy, [x, indices], { axis }) => ({
    x: () => gatherGradient(dy, x, indices, positiveAxis(axis, x.rank)),
  })),
  UnsortedSegmentSum: rule(["segmentIds"], (dy, [segmentIds]) => ({
    // Row 0 of the padded gradient serves the dropped, negative segments.
    x: () =>
      tf.gather(
        tf.pad(
          dy,
          dy.shape.map((_, axis) => [Number(axis === 0), 0]),
        ),
        tf.maximum(tf.add(segmentIds, tf.scalar(1, "int32")), tf.scalar(0, "int32")),
      ),
  })),
};
