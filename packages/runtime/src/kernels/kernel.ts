import type { Graph } from "../onnx/graph.js";
import type { NamedType } from "../onnx/protobuf.js";
import type { Tensor } from "../tf.js";
import type { ValueType } from "../trace.js";

export type Operands = Record<string, NamedType>;

/** One tfjs kernel: the types of its outputs, and the ONNX nodes that compute them. */
export interface Kernel<Attributes = object> {
  infer(inputs: Record<string, Tensor>, attributes: Attributes): ValueType<number> | ValueType<number>[];
  /** A number among the attributes that follows a named axis arrives as a `Size`, which `Graph`'s methods accept. */
  lower(graph: Graph, inputs: Operands, attributes: Attributes, outputs: ValueType[]): string | string[];
  readsOnlyShapes?: boolean;
}

/** Keeps a kernel's attribute type while it is written, and lets it join a table of kernels. */
export function kernel<Attributes = object>(definition: Kernel<Attributes>): Kernel {
  return definition as Kernel;
}

export function sameType({ x }: Record<string, Tensor>): ValueType<number> {
  return x;
}

export function namesOf(inputs: Operands): string[] {
  return Object.values(inputs).map(({ name }) => name);
}

export function positiveAxis(axis: number, rank: number): number {
  return axis < 0 ? axis + rank : axis;
}
