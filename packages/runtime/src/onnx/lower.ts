import type { NdArray } from "../array.js";
import { KERNELS } from "../kernels/index.js";
import type { Kernel } from "../kernels/kernel.js";
import {
  CONSTANT,
  isLive,
  isLoop,
  type KernelCall,
  type Loop,
  liveValues,
  type Operation,
  type Trace,
} from "../trace.js";
import { Graph } from "./graph.js";
import type { GraphProto, NamedType } from "./protobuf.js";

/** Turns a trace into an ONNX graph, leaving out whatever the outputs do not need. `special` may replace lowerings. */
export function lower(trace: Trace, special?: (call: KernelCall) => Kernel["lower"] | undefined): GraphProto {
  const live = liveValues(trace);
  const root = new Graph();
  const lowered = new Map<number, NamedType>();
  const operand = (value: number): NamedType => lowered.get(value) as NamedType;

  function bind(graph: Graph, value: number, name: string = graph.newName()): NamedType {
    const named = { ...trace.types[value], name };
    lowered.set(value, named);
    if (graph === root) root.sizes.notice(named);
    return named;
  }

  function lowerCall(graph: Graph, call: KernelCall): void {
    const { kernel, inputs, attributes, outputs } = call;
    if (kernel === CONSTANT) {
      bind(graph, outputs[0], graph.constant(attributes as NdArray));
      return;
    }
    const operands = Object.fromEntries(Object.entries(inputs).map(([key, value]) => [key, operand(value)]));
    const types = outputs.map((value) => trace.types[value]);
    const names = [(special?.(call) ?? KERNELS[kernel].lower)(graph, operands, attributes, types)].flat();
    for (const [at, value] of outputs.entries()) bind(graph, value, names[at]);
  }

  function lowerLoop(graph: Graph, loop: Loop): void {
    const carries = loop.carries.filter(({ before }) => live.has(before));
    const reads = loop.reads.filter(({ slice }) => live.has(slice));
    const writes = loop.writes.filter(({ whole }) => live.has(whole));
    const body = new Graph(graph);
    const stepInputs = [...carries.map(({ before }) => before), ...reads.map(({ slice }) => slice)].map((value) =>
      bind(body, value),
    );
    lowerAll(body, loop.operations);
    const stepOutputs = [...carries.map(({ after }) => after), ...writes.map(({ slice }) => slice)].map(operand);
    const inputs = [...carries.map(({ initial }) => initial), ...reads.map(({ whole }) => whole)];
    const outputs = [...carries.map(({ final }) => final), ...writes.map(({ whole }) => whole)];
    const direction = (): number => Number(loop.reverse);
    const names = graph.nodeWithOutputs(
      "Scan",
      inputs.map((value) => operand(value).name),
      outputs.length,
      {
        body: body.finish(stepInputs, stepOutputs),
        num_scan_inputs: reads.length,
        scan_input_directions: reads.map(direction),
        scan_output_directions: writes.map(direction),
      },
    );
    for (const [at, value] of outputs.entries()) bind(graph, value, names[at]);
  }

  function lowerAll(graph: Graph, operations: Operation[]): void {
    for (const operation of operations) {
      if (!isLive(operation, live)) continue;
      if (isLoop(operation)) lowerLoop(graph, operation);
      else lowerCall(graph, operation);
    }
  }

  const inputs = trace.inputs.map((value) => bind(root, value));
  lowerAll(root, trace.operations);
  return root.finish(inputs, trace.outputs.map(operand));
}
