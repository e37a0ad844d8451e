import { KecError } from "@kec/core-graph";
import { lower } from "./onnx/lower.js";
import { encodeModel, type NodeProto, type ValueInfo } from "./onnx/protobuf.js";
import type { Dim } from "./trace.js";
import { traceFunction } from "./tracing.js";
import { type Host, mapTensors, namedArrays } from "./tree.js";

/** Protocol buffers' limit. */
const LARGEST_FILE_BYTES = 2 ** 31 - 2 ** 24;

function copy(from: string, to: string): NodeProto {
  return { type: "Identity", inputs: [from], outputs: [to], attributes: {} };
}

/**
 * The function as one ONNX file, in float32 and standard operators, for inputs like `inputs` at any size of their named
 * axes. Its inputs and outputs are named by their paths in the trees, which must all differ.
 */
export function toOnnx<Inputs extends object, Outputs extends object, Constants>(
  body: (inputs: Inputs, constants: Constants) => Outputs,
  constants: Host<Constants>,
  inputs: Host<Inputs>,
): Uint8Array {
  const { trace, outline } = traceFunction({ body, constants, inputs });
  const graph = lower(trace);
  const size = graph.initializers.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (size > LARGEST_FILE_BYTES) {
    throw new KecError("TOO_LARGE", `The weights take ${(size / 2 ** 30).toFixed(1)} GiB, but an ONNX file holds 2.`);
  }
  const arrays = [...namedArrays(inputs)];
  const axisNames = new Map<Dim | string, string | undefined>(
    arrays.flatMap(([, { axes }], at) => trace.types[trace.inputs[at]].shape.map((dim, axis) => [dim, axes?.[axis]])),
  );
  const renamed = (value: ValueInfo, name: string): ValueInfo => ({
    ...value,
    name,
    shape: value.shape?.map((dim) => axisNames.get(dim) ?? dim),
  });
  const outputNames: string[] = [];
  mapTensors(outline, (_, path) => outputNames.push(path));
  return encodeModel({
    nodes: [
      ...graph.inputs.map(({ name }, at) => copy(arrays[at][0], name)),
      ...graph.nodes,
      ...graph.outputs.map(({ name }, at) => copy(name, outputNames[at])),
    ],
    initializers: graph.initializers.map((initializer) => ({ ...initializer, external: false })),
    inputs: graph.inputs.map((input, at) => renamed(input, arrays[at][0])),
    outputs: graph.outputs.map((output, at) => renamed(output, outputNames[at])),
  });
}
