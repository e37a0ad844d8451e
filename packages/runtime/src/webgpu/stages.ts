// ONNX Runtime would run loops and shape arithmetic on its CPU provider, and copy tensors to and from it.
// So a graph is cut into stages: kernels for the GPU, between which JavaScript computes shapes and counts steps.
import { namesRead } from "../onnx/graph.js";
import type { GraphProto, Initializer, NodeProto } from "../onnx/protobuf.js";

export interface KernelStage {
  kind: "kernels";
  nodes: NodeProto[];
  initializers: Initializer[];
  inputs: string[];
  outputs: string[];
}

export interface ShapeStage {
  kind: "shape";
  node: NodeProto;
  inputs: string[];
  outputs: string[];
}

export interface LoopStage {
  kind: "loop";
  reverse: boolean;
  /** Its inputs are the carries, then the step's number. Its outputs are the next carries, then the slices written. */
  body: Plan;
  initials: string[];
  /** A value whose first axis has a place for each step. */
  sequence: string;
  inputs: string[];
  outputs: string[];
}

export type Stage = KernelStage | ShapeStage | LoopStage;

export interface Plan {
  /** `expiring` are the plan's own values that nothing reads after that stage. */
  stages: (Stage & { expiring: string[] })[];
  inputs: string[];
  outputs: string[];
}

const LOW_HALF: Initializer = {
  name: "low_half",
  dtype: "int32",
  shape: [],
  bytes: new Uint8Array(4),
  external: false,
};

/** Cuts a graph and the bodies of its loops. `constants` are the small integer vectors that shape stages read. */
export function planStages(root: GraphProto): { plan: Plan; constants: Initializer[] } {
  const initializers = new Map(root.initializers.map((initializer) => [initializer.name, initializer]));
  const constants = root.initializers.filter(({ dtype }) => dtype === "int64");
  const shapes = new Set(constants.map(({ name }) => name));

  const indices = new Set<string>();
  let copies = 0;
  initializers.set(LOW_HALF.name, LOW_HALF);

  function kernelStage(nodes: NodeProto[]): KernelStage {
    const outputs = nodes.flatMap((node) => node.outputs);
    const made = new Set(outputs);
    const read = [...new Set(namesRead(nodes))].filter((name) => !made.has(name));
    return {
      kind: "kernels",
      nodes,
      initializers: read.flatMap((name) => initializers.get(name) ?? []),
      inputs: read.filter((name) => !initializers.has(name)),
      outputs,
    };
  }

  function loopStage({ outputs, attributes }: NodeProto, inputs: string[]): LoopStage {
    const body = attributes.body as GraphProto;
    const carries = inputs.length - (attributes.num_scan_inputs as number);
    const [bodyInputs, step] = [body.inputs.map(({ name }) => name), `${outputs[0]}_step`];
    const reads = inputs.slice(carries).map((whole, at) => ({
      type: "Gather",
      inputs: [whole, step],
      outputs: [bodyInputs[carries + at]],
      attributes: {},
    }));
    const nodes = [...reads, ...body.nodes];
    return {
      kind: "loop",
      reverse: (attributes.scan_input_directions as number[])[0] === 1,
      body: cut(nodes, [...bodyInputs.slice(0, carries), step], body),
      initials: inputs.slice(0, carries),
      sequence: inputs[carries],
      inputs: [...inputs, ...namesRead(nodes)],
      outputs,
    };
  }

  function cut(nodes: NodeProto[], inputs: string[], graph: GraphProto): Plan {
    const stages: Stage[] = [];
    let pending: NodeProto[] = [];
    const flush = (): void => {
      if (pending.length > 0) stages.push(kernelStage(pending));
      pending = [];
    };
    const computed = (name: string): string => {
      if (!initializers.has(name)) return name;
      const copy = `${name}_copy${copies++}`;
      pending.push({ type: "Identity", inputs: [name], outputs: [copy], attributes: {} });
      return copy;
    };
    for (const node of nodes) {
      if (node.type === "Scan") {
        const loop = loopStage(node, node.inputs.map(computed));
        flush();
        stages.push(loop);
      } else if (node.type === "Shape" || node.inputs.every((name) => shapes.has(name))) {
        if (pending.some(({ outputs }) => outputs.includes(node.inputs[0]))) flush();
        // A size that has been cast is data for the GPU.
        if (node.type !== "Cast") shapes.add(node.outputs[0]);
        stages.push({ kind: "shape", node, inputs: node.inputs, outputs: node.outputs });
      } else if (node.type === "Cast" && indices.has(node.inputs[0])) {
        // Between stages, an int64 becomes a pair of int32.
        flush();
        pending.push({ ...node, type: "Gather", inputs: [node.inputs[0], LOW_HALF.name], attributes: { axis: -1 } });
      } else {
        if (node.type === "ArgMax" || node.type === "TopK") indices.add(node.outputs.at(-1) as string);
        pending.push(node);
      }
    }
    flush();
    const outputs = graph.outputs.map(({ name }) => name);
    return { stages: withLifetimes(stages, outputs), inputs, outputs };
  }

  const inputs = root.inputs.map(({ name }) => name);
  return { plan: cut(root.nodes, inputs, root), constants };
}

function withLifetimes(stages: Stage[], results: string[]): Plan["stages"] {
  const own = new Set(stages.flatMap(({ outputs }) => outputs));
  const needed = new Set(results);
  const timed = stages.toReversed().map((stage) => {
    const outputs = stage.kind === "kernels" ? stage.outputs.filter((name) => needed.has(name)) : stage.outputs;
    const expiring = [...new Set([...stage.inputs, ...outputs])].filter((name) => own.has(name) && !needed.has(name));
    for (const name of stage.inputs) needed.add(name);
    return { ...stage, outputs, expiring };
  });
  return timed.reverse();
}
