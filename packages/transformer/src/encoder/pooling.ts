// From hidden states [R × L, D] to one vector for each text, [T, D]. Padding counts for nothing.
import { segmentMax, type Tensor, tf } from "@kec/runtime";
import { EXCLUDED } from "../blocks.js";
import type { PackedTexts } from "./packing.js";

export function maxPool(hidden: Tensor, { owners, lengths }: PackedTexts): Tensor {
  const first = tf.scalar(0, "int32");
  // Padding joins the first text, with values that cannot win.
  const handicap = tf.mul(tf.cast(tf.less(tf.reshape(owners, [-1, 1]), first), "float32"), EXCLUDED);
  return segmentMax(tf.add(hidden, handicap), tf.maximum(tf.reshape(owners, [-1]), first), lengths.size);
}

export function meanPool(hidden: Tensor, { owners, lengths }: PackedTexts): Tensor {
  return tf.div(tf.unsortedSegmentSum(hidden, tf.reshape(owners, [-1]), lengths.size), tf.expandDims(lengths, 1));
}
