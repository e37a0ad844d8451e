import type { GradConfig } from "@tensorflow/tfjs-core";
import { type Tensor, tf } from "../tf.js";

/** A kernel's gradient. Saving a tensor costs nothing in a recording, and unused ones are dropped from the graph. */
export type Rule = Omit<GradConfig, "kernelName">;

/** `derive` gets the saved inputs, then the output. Each input's gradient is lazy, as tfjs asks only for some. */
export function rule<Attributes, Upstream = Tensor>(
  inputsToSave: string[] | "all",
  derive: (dy: Upstream, saved: Tensor[], attributes: Attributes) => Record<string, () => Tensor>,
): Rule {
  const saving = inputsToSave === "all" ? { saveAllInputs: true } : { inputsToSave, outputsToSave: [true] };
  return { ...saving, gradFunc: derive as GradConfig["gradFunc"] };
}

export function ofX<Attributes>(derive: (dy: Tensor, x: Tensor, y: Tensor, attributes: Attributes) => Tensor): Rule {
  return rule<Attributes>(["x"], (dy, [x, y], attributes) => ({ x: () => derive(dy, x, y, attributes) }));
}

/** Sums a gradient over the axes along which its input was broadcast. */
export function unbroadcast(gradient: Tensor, shape: number[]): Tensor {
  const axes = tf.backend_util.getReductionAxes(shape, gradient.shape);
  return tf.reshape(axes.length === 0 ? gradient : tf.sum(gradient, axes), shape);
}

export function indicator(condition: Tensor): Tensor {
  return tf.cast(condition, "float32");
}
