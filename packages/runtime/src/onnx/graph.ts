import { dataTypeOf, type NdArray } from "../array.js";
import type { DataType } from "../tf.js";
import type { Dim, ValueType } from "../trace.js";
import {
  type Attribute,
  ELEMENT_TYPES,
  type ElementType,
  type GraphProto,
  type Initializer,
  type NamedType,
  type NodeProto,
} from "./protobuf.js";
import { Sizes } from "./sizes.js";

/** Shape inference must see small constants, such as shapes and axes, inside the model. */
const LARGEST_INLINE_BYTES = 1024;
const SCALAR_ARRAYS = { float32: Float32Array, int32: Int32Array, bool: Uint8Array } as const;

export function namesRead(nodes: NodeProto[]): string[] {
  return nodes.flatMap(({ inputs, attributes: { body } }) =>
    body ? [...inputs, ...namesRead((body as GraphProto).nodes)] : inputs,
  );
}

/** An ONNX graph under construction: the top level, or the body of a loop, which sees the top level's values. */
export class Graph {
  readonly sizes: Sizes;
  private readonly root: Graph;
  private readonly nodes: NodeProto[] = [];
  private readonly initializers: Initializer[] = [];
  private readonly smallConstants: Map<string, string> = new Map();
  private names: number = 0;

  constructor(parent?: Graph) {
    this.root = parent?.root ?? this;
    this.sizes = parent?.sizes ?? new Sizes(this);
  }

  newName(): string {
    return `v${this.root.names++}`;
  }

  nodeWithOutputs(type: string, inputs: string[], count: number, attributes: Record<string, Attribute> = {}): string[] {
    const outputs = Array.from({ length: count }, () => this.newName());
    this.nodes.push({ type, inputs, outputs, attributes });
    return outputs;
  }

  node(type: string, inputs: string[], attributes?: Record<string, Attribute>): string {
    return this.nodeWithOutputs(type, inputs, 1, attributes)[0];
  }

  constant({ data, shape }: NdArray): string {
    return this.initializer(dataTypeOf(data), shape, data);
  }

  int64(values: readonly number[]): string {
    return this.once(`[${values}]`, () =>
      this.initializer("int64", [values.length], BigInt64Array.from(values, BigInt)),
    );
  }

  scalar(value: Dim, dtype: DataType = "float32"): string {
    if (typeof value !== "number") return this.cast(this.reshape(this.sizes.vector([value]), []), dtype);
    const Values = SCALAR_ARRAYS[dtype as keyof typeof SCALAR_ARRAYS];
    return this.once(`${dtype} ${value}`, () => this.initializer(dtype, [], Values.of(value)));
  }

  cast(name: string, dtype: ElementType): string {
    return this.node("Cast", [name], { to: ELEMENT_TYPES[dtype] });
  }

  reshape(name: string, shape: readonly Dim[]): string {
    const varying = shape.filter((dim) => typeof dim !== "number").length;
    const dims = varying === 1 ? shape.map((dim) => (typeof dim === "number" ? dim : -1)) : shape;
    return this.node("Reshape", [name, this.sizes.vector(dims)], { allowzero: varying === 1 ? 0 : 1 });
  }

  expand(name: string, shape: readonly Dim[]): string {
    return shape.length === 0 ? name : this.node("Expand", [name, this.sizes.vector(shape)]);
  }

  fill(value: Dim, { shape, dtype }: ValueType): string {
    return this.expand(this.scalar(value, dtype), shape);
  }

  /** Closes the graph. ONNX wants each output to be distinct, and made by one of the graph's own nodes. */
  finish(inputs: NamedType[], results: NamedType[]): GraphProto {
    const unclaimed = new Set(this.nodes.flatMap(({ outputs }) => outputs));
    const outputs = results.map((result) =>
      unclaimed.delete(result.name) ? result : { ...result, name: this.node("Identity", [result.name]) },
    );
    const used = new Set(namesRead(this.nodes));
    const initializers = this.initializers.filter(({ name }) => used.has(name));
    return { nodes: this.nodes, initializers, inputs, outputs };
  }

  /** One constant for each `key`. */
  once(key: string, make: () => string): string {
    const name = this.root.smallConstants.get(key) ?? make();
    this.root.smallConstants.set(key, name);
    return name;
  }

  initializer(dtype: ElementType, shape: number[], data: ArrayBufferView): string {
    const name = this.newName();
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.root.initializers.push({ name, dtype, shape, bytes, external: bytes.length > LARGEST_INLINE_BYTES });
    return name;
  }
}
