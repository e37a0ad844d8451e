// Sessions on ONNX Runtime's WebGPU provider, and the buffers that pass between them.
import { KecError, messageOf } from "@kec/core-graph";
import type * as Ort from "onnxruntime-common";
import { type AnyArray, DeviceArray, type NdArray, sizeOf, typeOf } from "../array.js";
import { release } from "../devices/placed.js";
import { Graph } from "../onnx/graph.js";
import type { GraphProto } from "../onnx/protobuf.js";
import { fromTensor, loadOnnxRuntime, openSession, toTensor } from "../onnx/session.js";
import type { DataType } from "../tf.js";
import type { Lengths } from "./shapes.js";
import type { KernelStage } from "./stages.js";

export type Value = AnyArray | Lengths;
type Kernels = Omit<KernelStage, "kind">;

/** Each input takes one of a shader's storage buffers, of which every GPU has eight. */
const JOINED_AT_ONCE = 7;

class GpuArray extends DeviceArray {
  constructor(
    readonly buffer: Ort.Tensor.GpuBufferType,
    readonly shape: number[],
    readonly dtype: DataType,
    readonly release: () => void,
  ) {
    super();
  }

  /** A tensor's own `getData` aborts the process, so the values leave through a session. */
  async read(): Promise<NdArray> {
    return (await copy([this], "cpu")) as NdArray;
  }
}

function feed(value: Value): Ort.Tensor {
  const { Tensor } = loadOnnxRuntime();
  if (Array.isArray(value)) return new Tensor("int64", value);
  if (!(value instanceof DeviceArray)) return toTensor(value);
  return Tensor.fromGpuBuffer((value as GpuArray).buffer, { dataType: value.dtype as "float32", dims: value.shape });
}

export interface GpuSession {
  run(inputs: Value[]): Promise<AnyArray[]>;
  release(): Promise<void>;
}

/** `examples` give the inputs' element types. ONNX Runtime refuses the graph if it would run any node on the CPU. */
export async function createGpuSession(
  { nodes, initializers, inputs, outputs }: Kernels,
  examples: Value[],
  preferredOutputLocation: "gpu-buffer" | "cpu" = "gpu-buffer",
): Promise<GpuSession> {
  const types = examples.map((value) => (Array.isArray(value) ? "int64" : typeOf(value).dtype));
  const graph: GraphProto = {
    nodes,
    initializers,
    inputs: inputs.map((name, at) => ({ name, dtype: types[at] })),
    outputs: outputs.map((name) => ({ name })),
  };
  const session = await openSession(graph, {
    executionProviders: ["webgpu"],
    preferredOutputLocation,
    // Each session would otherwise keep a pool of idle threads.
    intraOpNumThreads: 1,
    settings: { disable_cpu_ep_fallback: "1" },
  }).catch((cause: unknown) => {
    if (!messageOf(cause).includes("fallback to CPU EP")) throw cause;
    const used = [...new Set(nodes.map(({ type }) => type))].sort().join(", ");
    throw new KecError("NO_LOWERING", `WebGPU lacks one of ${used} for this element type. Use another device.`, {
      cause,
    });
  });
  // Freeing a buffer after its session crashes the process, so each buffer holds the session open.
  let holders = 1;
  const letGo = async (): Promise<void> => {
    if (--holders === 0) await session.release();
  };

  function hold(tensor: Ort.Tensor): AnyArray {
    if (tensor.location === "cpu") return fromTensor(tensor);
    holders++;
    // The provider writes indices as int64, which it cannot cast. They are passed on as pairs of int32.
    const wide = tensor.type === "int64";
    const shape = wide ? [...tensor.dims, 2] : [...tensor.dims];
    return new GpuArray(tensor.gpuBuffer, shape, wide ? "int32" : (tensor.type as DataType), () => {
      if (tensor.location === "none") return;
      tensor.dispose();
      void letGo();
    });
  }

  return {
    async run(values: Value[]): Promise<AnyArray[]> {
      const results = await session.run(Object.fromEntries(values.map((value, at) => [inputs[at], feed(value)])));
      return outputs.map((name) => hold(results[name]));
    },
    release: letGo,
  };
}

const sharedSessions: Map<string, Promise<GpuSession>> = new Map();

/** A graph that joins `count` vectors, or copies one array. */
function joining(count: number, dtype: DataType): Kernels {
  const graph = new Graph();
  const inputs = Array.from({ length: count }, () => graph.newName());
  // The provider can cast booleans, but not copy them.
  const parts = dtype === "bool" ? inputs.map((name) => graph.cast(name, "float32")) : inputs;
  const joined = count === 1 ? graph.node("Identity", parts) : graph.node("Concat", parts, { axis: 0 });
  const output = dtype === "bool" ? graph.node("Greater", [joined, graph.scalar(0)]) : joined;
  const { nodes, initializers } = graph.finish([], []);
  return { nodes, initializers, inputs, outputs: [output] };
}

/** Copies an array, or joins vectors, in a session that lasts as long as the process. */
async function copy(arrays: AnyArray[], location?: "cpu"): Promise<AnyArray> {
  const { dtype } = typeOf(arrays[0]);
  const key = [arrays.length, dtype, location].join();
  const session = sharedSessions.get(key) ?? createGpuSession(joining(arrays.length, dtype), arrays, location);
  sharedSessions.set(key, session);
  return (await (await session).run(arrays))[0];
}

export function upload(array: NdArray): Promise<AnyArray> {
  return copy([array]);
}

function reshaped(array: AnyArray, shape: number[]): AnyArray {
  return array instanceof GpuArray
    ? new GpuArray(array.buffer, shape, array.dtype, array.release)
    : { ...(array as NdArray), shape };
}

async function join(parts: AnyArray[]): Promise<AnyArray> {
  if (parts.length === 1) return parts[0];
  const joined: AnyArray[] = [];
  for (let start = 0; start < parts.length; start += JOINED_AT_ONCE) {
    const group = parts.slice(start, start + JOINED_AT_ONCE);
    joined.push(await copy(group));
    release(group);
  }
  return join(joined);
}

/** Stacks arrays along a new first axis, and releases them. */
export async function stack(slices: AnyArray[]): Promise<AnyArray> {
  const { shape } = slices[0];
  return reshaped(await join(slices.map((slice) => reshaped(slice, [sizeOf(shape)]))), [slices.length, ...shape]);
}
