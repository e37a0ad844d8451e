// The tfjs backend that records kernels instead of running them.
import { KecError, messageOf } from "@kec/core-graph";
import type { NdArray } from "./array.js";
import { withGradients } from "./gradients/index.js";
import { KERNELS } from "./kernels/index.js";
import type { Kernel } from "./kernels/kernel.js";
import { Recorder } from "./recorder.js";
import { type Tensor, tf } from "./tf.js";
import type { Trace } from "./trace.js";

const BACKEND = "kec-recorder";
let active: Recorder | undefined;

/** The recording in progress; undefined while tfjs runs eagerly on some other backend. */
export function activeRecorder(): Recorder | undefined {
  return active;
}

function recorder(): Recorder {
  if (active) return active;
  throw new KecError("NOT_RECORDING", "A tensor was used outside a compiled function. Pass that code to `compile`.");
}

class RecordingBackend extends tf.KernelBackend {
  override write(data: unknown, shape: number[]): object {
    return recorder().dataId(recorder().constant({ data: data as NdArray["data"], shape }));
  }

  override readSync(): never {
    throw new KecError(
      "READ_WHILE_RECORDING",
      "A compiled function cannot read a tensor's values. Return the tensor instead.",
    );
  }

  override disposeData(): boolean {
    return true;
  }

  override numDataIds(): number {
    return 0;
  }

  override incRef(): void {}

  override dispose(): void {}
}

function recordKernel(
  name: string,
  kernel: Kernel,
  inputs: Record<string, Tensor>,
  attributes: object,
): Tensor | Tensor[] {
  const used = kernel.readsOnlyShapes ? [] : Object.entries(inputs);
  const values = Object.fromEntries(used.map(([key, tensor]) => [key, recorder().valueFor(tensor)]));
  const types = kernel.infer(inputs, attributes);
  const outputs = recorder()
    .call(name, values, attributes, [types].flat())
    .map((value) => recorder().tensor(value));
  return Array.isArray(types) ? outputs : outputs[0];
}

function register(): void {
  // The lowest priority, so that tfjs never picks it over a real backend.
  tf.registerBackend(BACKEND, () => new RecordingBackend(), -1);
  for (const [kernelName, kernel] of Object.entries(KERNELS)) {
    tf.registerKernel({
      kernelName,
      backendName: BACKEND,
      kernelFunc: ({ inputs, attrs }) =>
        recordKernel(kernelName, kernel, inputs as Record<string, Tensor>, attrs ?? {}),
    });
  }
  tf.registerKernel({
    kernelName: "Identity",
    backendName: BACKEND,
    kernelFunc: ({ inputs }) => {
      const { dataId, shape, dtype } = inputs.x as Tensor;
      return { dataId, shape, dtype };
    },
  });
}

/** Records `run`, and leaves tfjs's backend and gradients as they were. */
export function record(run: (recorder: Recorder) => void): Trace<number> {
  if (!tf.findBackendFactory(BACKEND)) register();
  const previous = tf.getBackend();
  // Returns a promise, but switches at once to a backend that needs no loading.
  void tf.setBackend(BACKEND);
  active = new Recorder();
  try {
    withGradients(() => tf.tidy(() => run(recorder())));
    return active.trace;
  } catch (error) {
    const missing = /^Kernel '(\w+)' not registered/.exec(messageOf(error));
    if (!missing) throw error;
    throw new KecError(
      "NO_LOWERING",
      `The operation ${missing[1]} has no lowering to ONNX. Build it from: ${Object.keys(KERNELS).sort().join(", ")}.`,
      { cause: error },
    );
  } finally {
    active = undefined;
    if (previous) void tf.setBackend(previous);
  }
}
