// tfjs-core ships no gradients for Node, and some of tfjs's own bake in the size at which they were recorded.
import { type Tensor, tf } from "../tf.js";
import { tensorsOf, withTensors } from "../tree.js";
import { ARITHMETIC_RULES } from "./arithmetic.js";
import { LAYOUT_RULES } from "./layout.js";
import type { Rule } from "./rule.js";

export const RULES: Readonly<Record<string, Rule>> = { ...ARITHMETIC_RULES, ...LAYOUT_RULES };

/** Runs with our rules in tfjs's global registry, and then puts back whatever the program had there. */
export function withGradients<T>(run: () => T): T {
  const previous = Object.keys(RULES).map((name) => [name, tf.getGradient(name)] as const);
  for (const [kernelName, rule] of Object.entries(RULES)) tf.registerGradient({ kernelName, ...rule });
  try {
    return run();
  } finally {
    for (const [name, config] of previous) {
      if (config) tf.registerGradient(config);
      else tf.unregisterGradient(name);
    }
  }
}

/** A scalar function's value, and its gradient for each tensor of `weights`: zero for one that it does not use. */
export function valueAndGradients<Weights>(
  loss: (weights: Weights) => Tensor,
  weights: Weights,
): { value: Tensor; gradients: Weights } {
  const leaves = tensorsOf(weights);
  const { value, grads } = tf.engine().gradients(() => loss(weights), leaves, undefined, true);
  return {
    value,
    gradients: withTensors(
      weights,
      leaves.map((leaf, at) => grads[at] ?? tf.zerosLike(leaf)),
    ),
  };
}
