// The part of onnx.proto that we write. Field numbers are from https://github.com/onnx/onnx/blob/main/onnx/onnx.proto.
import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import type { DataType } from "../tf.js";
import type { Dim, ValueType } from "../trace.js";

const IR_VERSION = 9;
const OPSET = 20;
/** ONNX Runtime's own operators. A node's type names one as `com.microsoft:Name`. */
const CONTRIB = "com.microsoft";

export type ElementType = DataType | "int64" | "int8" | "uint8" | "float64";
export const ELEMENT_TYPES: Readonly<Record<string, number>> = {
  float32: 1,
  uint8: 2,
  int8: 3,
  int32: 6,
  int64: 7,
  bool: 9,
  float64: 11,
};

export interface Initializer {
  name: string;
  dtype: ElementType;
  shape: number[];
  bytes: Uint8Array;
  /** Handed to the session beside the model, under its name, so that it is not copied into the model. */
  external: boolean;
}

export interface NamedType extends ValueType {
  name: string;
}

/** ONNX Runtime infers what is left out. A string names an axis. */
export interface ValueInfo {
  name: string;
  dtype?: ElementType;
  shape?: (Dim | string)[];
}

export type Attribute = number | number[] | string | { float: number } | GraphProto;

export interface NodeProto {
  type: string;
  inputs: string[];
  outputs: string[];
  attributes: Record<string, Attribute>;
}

export interface GraphProto {
  nodes: NodeProto[];
  initializers: Initializer[];
  inputs: ValueInfo[];
  outputs: ValueInfo[];
}

function int(out: BinaryWriter, field: number, value: number): void {
  out.tag(field, WireType.Varint).int32(value);
}

function text(out: BinaryWriter, field: number, value: string): void {
  out.tag(field, WireType.LengthDelimited).string(value);
}

function message(out: BinaryWriter, field: number, write: () => void): void {
  out.tag(field, WireType.LengthDelimited).fork();
  write();
  out.join();
}

function writeAttribute(out: BinaryWriter, name: string, value: Attribute): void {
  text(out, 1, name);
  if (typeof value === "number") {
    int(out, 3, value);
    int(out, 20, 2);
  } else if (typeof value === "string") {
    text(out, 4, value);
    int(out, 20, 3);
  } else if (Array.isArray(value)) {
    for (const item of value) int(out, 8, item);
    int(out, 20, 7);
  } else if ("float" in value) {
    out.tag(2, WireType.Bit32).float(value.float);
    int(out, 20, 1);
  } else {
    message(out, 6, () => writeGraph(out, value));
    int(out, 20, 5);
  }
}

function writeNode(out: BinaryWriter, { type, inputs, outputs, attributes }: NodeProto): void {
  for (const input of inputs) text(out, 1, input);
  for (const output of outputs) text(out, 2, output);
  const [name, domain] = type.split(":").reverse();
  text(out, 4, name);
  if (domain) text(out, 7, domain);
  for (const [name, value] of Object.entries(attributes)) message(out, 5, () => writeAttribute(out, name, value));
}

function writeInitializer(out: BinaryWriter, { name, dtype, shape, bytes, external }: Initializer): void {
  for (const length of shape) int(out, 1, length);
  int(out, 2, ELEMENT_TYPES[dtype]);
  text(out, 8, name);
  if (external) {
    message(out, 13, () => {
      text(out, 1, "location");
      text(out, 2, name);
    });
    int(out, 14, 1);
  } else {
    out.tag(9, WireType.LengthDelimited).bytes(bytes);
  }
}

function writeDim(out: BinaryWriter, dim: Dim | string): void {
  if (typeof dim === "number") int(out, 1, dim);
  else text(out, 2, typeof dim === "string" ? dim : `size_${dim.first}_${dim.second}`);
}

function writeValueInfo(out: BinaryWriter, { name, dtype, shape }: ValueInfo): void {
  const writeShape = (): void => {
    for (const dim of shape ?? []) message(out, 1, () => writeDim(out, dim));
  };
  text(out, 1, name);
  if (!dtype) return;
  message(out, 2, () =>
    message(out, 1, () => {
      int(out, 1, ELEMENT_TYPES[dtype]);
      if (shape) message(out, 2, writeShape);
    }),
  );
}

function writeGraph(out: BinaryWriter, graph: GraphProto): void {
  for (const node of graph.nodes) message(out, 1, () => writeNode(out, node));
  text(out, 2, "kec");
  for (const initializer of graph.initializers) message(out, 5, () => writeInitializer(out, initializer));
  for (const input of graph.inputs) message(out, 11, () => writeValueInfo(out, input));
  for (const output of graph.outputs) message(out, 12, () => writeValueInfo(out, output));
}

export function encodeModel(graph: GraphProto): Uint8Array {
  const out = new BinaryWriter();
  int(out, 1, IR_VERSION);
  message(out, 7, () => writeGraph(out, graph));
  message(out, 8, () => int(out, 2, OPSET));
  if (graph.nodes.some(({ type }) => type.startsWith(CONTRIB))) {
    message(out, 8, () => {
      text(out, 1, CONTRIB);
      int(out, 2, 1);
    });
  }
  return out.finish();
}
