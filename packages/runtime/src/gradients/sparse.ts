import { activeRecorder } from "../backend.js";
import type { Tensor } from "../tf.js";
import { isLoop, type KernelCall } from "../trace.js";

export interface SparseGradient {
  values: Tensor;
  /** If present, each row of `values` adds to this row of the gradient, and the rest of it is zero. */
  rows?: Tensor;
}

/**
 * The gradient of a table that is only read by one `gather` is its gathered rows, scattered. Leaving the scattering to
 * the caller spares filling, and copying out of ONNX Runtime, a whole table that is mostly zero.
 */
export function sparseGradient(gradient: Tensor): SparseGradient {
  const recorder = activeRecorder();
  const value = recorder?.recorded(gradient);
  const call = recorder?.trace.operations.findLast(
    (operation): operation is KernelCall => !isLoop(operation) && operation.outputs[0] === value,
  );
  if (!recorder || call?.kernel !== "UnsortedSegmentSum") return { values: gradient };
  return { values: recorder.tensor(call.inputs.x), rows: recorder.tensor(call.inputs.segmentIds) };
}
