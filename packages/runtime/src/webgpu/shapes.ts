// The nodes that ../onnx/sizes.ts and the kernels use on lengths, computed in JavaScript.
import { floats, ints, type NdArray } from "../array.js";
import { ELEMENT_TYPES, type NodeProto } from "../onnx/protobuf.js";

/** ONNX's int64 vectors. A scalar is a vector of one, until it is cast. */
export type Lengths = number[];

function pairwise(combine: (a: number, b: number) => number): (inputs: Lengths[]) => Lengths {
  return ([a, b]) => a.map((value, at) => combine(value, b[at]));
}

const OPERATIONS: Record<string, (inputs: Lengths[], attributes: NodeProto["attributes"]) => Lengths | NdArray> = {
  Shape: ([shape], { start, end }) => shape.slice(start as number, end as number),
  Concat: (parts) => parts.flat(),
  Add: pairwise((a, b) => a + b),
  Mul: pairwise((a, b) => a * b),
  Div: pairwise((a, b) => Math.trunc(a / b)),
  ReduceProd: ([factors]) => [factors.reduce((product, factor) => product * factor, 1)],
  Reshape: ([lengths]) => lengths,
  Cast: ([lengths], { to }) => (to === ELEMENT_TYPES.float32 ? floats : ints)(lengths, []),
};

/** `Shape` gets its input's shape in the input's place. */
export function computeShape({ type, attributes }: NodeProto, inputs: Lengths[]): Lengths | NdArray {
  return OPERATIONS[type](inputs, attributes);
}
