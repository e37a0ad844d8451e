// How each device turns a function into something that runs.
import type { AnyArray } from "../array.js";
import { planInt8 } from "../int8/plan.js";
import { int8Saturates } from "../int8/saturation.js";
import { lower } from "../onnx/lower.js";
import { createSession } from "../onnx/session.js";
import { chosenPrecision, type Device } from "../settings.js";
import type { Trace } from "../trace.js";
import { type Source, traceFunction } from "../tracing.js";
import { arraysOf, mapTensors } from "../tree.js";
import { createStagedSession } from "../webgpu/executor.js";
import { webGpuLowering } from "../webgpu/lowerings.js";
import { buildEager } from "./tensorflow.js";

/** Takes and returns trees of arrays. */
export interface Executable {
  run(inputs: unknown): Promise<unknown>;
  release(): Promise<void>;
}

interface Engine {
  build(source: Source): Promise<Executable>;
  /** Whether arrays can stay on the device between runs. */
  holdsArrays: boolean;
  /** What to do when the device does not start. */
  remedy: string;
}

interface FlatExecutable {
  run(inputs: AnyArray[]): Promise<AnyArray[]>;
  release(): Promise<void>;
}

function recorded(open: (trace: Trace) => Promise<FlatExecutable>): Engine["build"] {
  return async (source: Source): Promise<Executable> => {
    const { trace, outline } = traceFunction(source);
    return withTrees(await open(trace), outline);
  };
}

function withTrees({ run, release }: FlatExecutable, outline: unknown): Executable {
  return {
    release,
    async run(inputs: unknown): Promise<unknown> {
      const results = await run(arraysOf(inputs));
      let next = 0;
      return mapTensors(outline, () => results[next++]);
    },
  };
}

async function openOnCpu(trace: Trace): Promise<FlatExecutable> {
  const int8 = chosenPrecision() === "int8" ? planInt8(trace) : undefined;
  // The setting picks a slower product that gives the same numbers without overflow.
  const settings = int8?.size && (await int8Saturates()) ? { x64quantprecision: "1" } : undefined;
  return createSession(
    lower(trace, (call) => int8?.get(call)),
    { settings },
  );
}

export const ENGINES: Readonly<Record<Device, Engine>> = {
  cpu: {
    build: recorded(openOnCpu),
    holdsArrays: false,
    remedy: "Install it with: npm install --ignore-scripts onnxruntime-node",
  },
  webgpu: {
    build: recorded(async (trace) => createStagedSession(lower(trace, webGpuLowering))),
    holdsArrays: true,
    remedy:
      "Install your GPU's driver: on Linux, its Vulkan driver and the Vulkan loader (Debian: libvulkan1, and mesa-vulkan-drivers or nvidia-vulkan-icd).",
  },
  cuda: {
    build: recorded((trace) => createSession(lower(trace), { executionProviders: ["cuda"] })),
    holdsArrays: false,
    remedy:
      "On Linux x64, install an NVIDIA driver, CUDA and cuDNN, then run: ONNXRUNTIME_NODE_INSTALL=cuda12 npm rebuild onnxruntime-node",
  },
  tensorflow: {
    build: buildEager,
    holdsArrays: true,
    remedy: "Install CUDA 11.2 and cuDNN 8.1, then run: npm install @tensorflow/tfjs-node-gpu",
  },
};
