import { type AnyArray, DeviceArray, ints } from "../array.js";
import { release } from "../devices/placed.js";
import type { GraphProto } from "../onnx/protobuf.js";
import { createGpuSession, type GpuSession, stack, upload, type Value } from "./buffers.js";
import { computeShape } from "./shapes.js";
import { type LoopStage, type Plan, planStages, type Stage } from "./stages.js";

/** Runs a graph stage by stage. No tensor leaves the GPU, and the results stay there. */
export function createStagedSession(graph: GraphProto): GpuSession {
  const { plan: whole, constants } = planStages(graph);
  const lengths = constants.map(({ name, bytes }): [string, Value] => [
    name,
    Array.from(new BigInt64Array(bytes.slice().buffer), Number),
  ]);
  const sessions = new Map<Stage, Promise<GpuSession>>();

  async function runLoop(
    { body, initials, sequence, reverse }: LoopStage,
    values: Map<string, Value>,
  ): Promise<AnyArray[]> {
    const [steps] = (values.get(sequence) as AnyArray).shape;
    const written = body.outputs.slice(initials.length).map((): AnyArray[] => Array(steps));
    let carries = initials.map((name) => values.get(name) as AnyArray);
    for (let done = 0; done < steps; done++) {
      const step = reverse ? steps - 1 - done : done;
      const results = await runPlan(body, [...carries, ints([step], [])], values);
      if (done > 0) release(carries);
      carries = results.slice(0, initials.length);
      for (const [at, slices] of written.entries()) slices[step] = results[initials.length + at];
    }
    const stacks: AnyArray[] = [];
    for (const slices of written) stacks.push(await stack(slices));
    return [...carries, ...stacks];
  }

  async function runStage(stage: Stage, values: Map<string, Value>): Promise<Value[]> {
    if (stage.kind === "loop") return runLoop(stage, values);
    const inputs = stage.inputs.map((name) => values.get(name) as Value);
    if (stage.kind === "shape") {
      return [
        computeShape(
          stage.node,
          inputs.map((value) => (Array.isArray(value) ? value : value.shape)),
        ),
      ];
    }
    if (stage.outputs.length === 0) return [];
    const session = sessions.get(stage) ?? createGpuSession(stage, inputs);
    sessions.set(stage, session);
    return (await session).run(inputs);
  }

  async function runPlan(plan: Plan, inputs: Value[], values: Map<string, Value>): Promise<AnyArray[]> {
    for (const [at, name] of plan.inputs.entries()) values.set(name, inputs[at]);
    for (const stage of plan.stages) {
      const results = await runStage(stage, values);
      for (const [at, name] of stage.outputs.entries()) values.set(name, results[at]);
      release(stage.expiring.map((name) => values.get(name)));
    }
    return plan.outputs.map((name) => values.get(name) as AnyArray);
  }

  return {
    async run(inputs: AnyArray[]): Promise<AnyArray[]> {
      const values = new Map(lengths);
      const placed: AnyArray[] = [];
      try {
        for (const input of inputs) placed.push(input instanceof DeviceArray ? input : await upload(input));
        return await runPlan(whole, placed, values);
      } catch (error) {
        release([...values.values()].filter((value) => !inputs.includes(value as AnyArray)));
        throw error;
      } finally {
        release(placed.filter((array, at) => array !== inputs[at]));
      }
    },
    async release(): Promise<void> {
      for (const session of await Promise.allSettled(sessions.values())) {
        if (session.status === "fulfilled") await session.value.release();
      }
    },
  };
}
