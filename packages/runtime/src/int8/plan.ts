// Which operations of a trace are lowered differently at int8 precision.
import type { NdArray } from "../array.js";
import { KERNELS } from "../kernels/index.js";
import type { Kernel } from "../kernels/kernel.js";
import { CONSTANT, isLoop, type KernelCall, type Trace } from "../trace.js";
import { int8Product, steadySoftmax } from "./lowerings.js";

/** With fewer weights, quantising the input costs more than the product saves. */
const LEAST_WEIGHTS = 2 ** 16;
const OUTLIER_CHANNELS = 16;
/** ONNX Runtime adds a longer dot product in blocks, whose length depends on the shapes. */
const LONGEST_WHOLE_SUM = 128;

/**
 * A transformer has a few channels, the same in every layer, with values a hundred times the rest (Dettmers et al., 2022).
 * Its layer norms treat them unusually, so they can be found without data.
 */
function findOutliers(norms: { scale?: NdArray; shift?: NdArray }[], width: number): number[] {
  const scores = new Float64Array(width);
  for (const { scale, shift } of norms) {
    if (scale?.data.length !== width) continue;
    const mean = Float32Array.from(scale.data).reduce((sum, value) => sum + value) / width;
    for (const [channel, value] of scale.data.entries())
      scores[channel] += Math.abs(value - mean) + Math.abs(shift?.data[channel] ?? 0);
  }
  const unusual = [...scores.keys()].filter((channel) => scores[channel] > 0);
  return unusual.sort((a, b) => scores[b] - scores[a]).slice(0, OUTLIER_CHANNELS);
}

const steadyProduct: Kernel["lower"] = (graph, { a, b }, attributes, types) => {
  const [first, second] = [a, b].map((operand) => ({ ...operand, name: graph.cast(operand.name, "float64") }));
  return graph.cast(KERNELS.BatchMatMul.lower(graph, { a: first, b: second }, attributes, types) as string, "float32");
};

/**
 * Quantises the products with large constant weights that follow a layer norm and are in no loop: a transformer's.
 * Rounding to int8 turns a difference in the last bit into a whole step, and later layers spread it. So attention,
 * whose sums run over padding and other texts in an order that depends on the batch, adds in float64.
 */
export function planInt8({ operations, types }: Trace): Map<KernelCall, Kernel["lower"]> {
  const calls = operations.filter((operation): operation is KernelCall => !isLoop(operation));
  const constants = new Map(
    calls.filter(({ kernel }) => kernel === CONSTANT).map((call) => [call.outputs[0], call.attributes as NdArray]),
  );
  const norms = calls.filter(({ kernel }) => kernel === "LayerNorm");
  const normWeights = norms.map(({ inputs }) => ({
    scale: constants.get(inputs.scale),
    shift: constants.get(inputs.shift),
  }));
  const normOutputs = new Set(norms.map(({ outputs }) => outputs[0]));
  const afterNorm = new Set(normOutputs);
  const products = new Map<KernelCall, Kernel["lower"]>();
  const sums = new Map<KernelCall, Kernel["lower"]>();

  for (const call of calls) {
    const { kernel, inputs, outputs, attributes } = call;
    if (!Object.values(inputs).some((input) => afterNorm.has(input))) continue;
    for (const output of outputs) afterNorm.add(output);
    if (kernel === "Reshape" && normOutputs.has(inputs.x)) normOutputs.add(outputs[0]);
    if (kernel === "Softmax" && typeof types[inputs.logits].shape.at(-1) !== "number")
      sums.set(call, (graph, { logits }) => steadySoftmax(graph, logits.name));
    if (kernel !== "BatchMatMul") continue;
    const { transposeA, transposeB } = attributes as { transposeA: boolean; transposeB: boolean };
    const weights = constants.get(inputs.b);
    const terms = types[inputs.a].shape.at(transposeA ? -2 : -1);
    if (typeof terms !== "number" || (!weights && terms > LONGEST_WHOLE_SUM)) sums.set(call, steadyProduct);
    else if (weights && weights.data.length >= LEAST_WEIGHTS && !transposeA && types[outputs[0]].shape.length === 2) {
      const outliers = normOutputs.has(inputs.a) ? findOutliers(normWeights, types[inputs.a].shape[1] as number) : [];
      products.set(call, (graph, { a }) => int8Product(graph, a, weights, transposeB, outliers));
    }
  }
  return new Map(products.size === 0 ? [] : [...products, ...sums]);
}
