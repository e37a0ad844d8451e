import { floats, ints, type NdArray } from "../array.js";
import type { Graph } from "../onnx/graph.js";
import type { NamedType } from "../onnx/protobuf.js";
import { INT8_LIMIT, quantiseMatrix } from "./matrix.js";

/** Keeps a row of zeros from dividing by zero. */
const LEAST_RANGE = 1e-20;
const ZERO_POINT: Uint8Array = Uint8Array.of(128);

/** x [M, K] times constant weights. Each row of x has its own scale, and the `outliers` channels stay in float32. */
export function int8Product(
  graph: Graph,
  x: NamedType,
  weights: NdArray,
  transposed: boolean,
  outliers: number[],
): string {
  const { values, scales, kept } = quantiseMatrix(weights, transposed, outliers);
  const [inputs, outputs] = [x.shape[1] as number, scales.shape[0]];
  const zeroPoint = graph.once("zero point", () => graph.initializer("uint8", [], ZERO_POINT));
  // Products that share an input get the same nodes here, which ONNX Runtime then merges.
  const mask = (): string =>
    graph.once(`mask ${inputs} ${outliers}`, () =>
      graph.constant(floats(Array.from({ length: inputs }, (_, channel) => Number(!outliers.includes(channel))))),
    );
  const ordinary = outliers.length === 0 ? x.name : graph.node("Mul", [x.name, mask()]);
  const [highest, lowest] = ["ReduceMax", "ReduceMin"].map((type) => graph.node(type, [ordinary, graph.int64([1])]));
  const range = graph.node("Max", [highest, graph.node("Neg", [lowest]), graph.scalar(LEAST_RANGE)]); // [M, 1]
  const stretched = graph.node("Mul", [ordinary, graph.node("Div", [graph.scalar(INT8_LIMIT), range])]);
  const product = graph.node("com.microsoft:MatMulIntegerToFloat", [
    graph.node("QuantizeLinear", [stretched, graph.scalar(1), zeroPoint]),
    graph.initializer("int8", [inputs, outputs], values),
    graph.scalar(1 / INT8_LIMIT),
    graph.constant(scales),
    zeroPoint,
  ]);
  const scaled = graph.node("Mul", [product, range]);
  if (outliers.length === 0) return scaled;
  const channels = graph.once(`channels ${outliers}`, () => graph.constant(ints(outliers)));
  return graph.node("Gemm", [graph.node("Gather", [x.name, channels], { axis: 1 }), graph.constant(kept), scaled]);
}

/** Over the last axis, with a sum that does not depend on where along it the padding lies. */
export function steadySoftmax(graph: Graph, x: string): string {
  const last = graph.int64([-1]);
  const powers = graph.node("Exp", [graph.node("Sub", [x, graph.node("ReduceMax", [x, last])])]);
  const total = graph.cast(graph.node("ReduceSum", [graph.cast(powers, "float64"), last]), "float32");
  return graph.node("Div", [powers, total]);
}
