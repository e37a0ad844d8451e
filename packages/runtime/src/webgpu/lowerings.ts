// Other ways to compute the kernels whose usual nodes ONNX Runtime's WebGPU provider lacks.
import type { Kernel } from "../kernels/kernel.js";
import type { KernelCall } from "../trace.js";

const LOWERINGS: Record<string, Kernel["lower"]> = {
  FusedLogSoftmax: (graph, { x }) => {
    const last = graph.int64([-1]);
    const shifted = graph.node("Sub", [x.name, graph.node("ReduceMax", [x.name, last])]);
    const total = graph.node("ReduceSum", [graph.node("Exp", [shifted]), last]);
    return graph.node("Sub", [shifted, graph.node("Log", [total])]);
  },
  LogicalOr: (graph, { a, b }) =>
    graph.node("Not", [graph.node("And", [graph.node("Not", [a.name]), graph.node("Not", [b.name])])]),
};

export function webGpuLowering({ kernel }: KernelCall): Kernel["lower"] | undefined {
  return LOWERINGS[kernel];
}
