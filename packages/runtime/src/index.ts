export { floats, ints, type NdArray, sizeOf, zeros } from "./array.js";
export { compile, type Program } from "./compile.js";
export {
  automaticDevice,
  configureRuntime,
  type DeviceStatus,
  deviceHoldsArrays,
  inspectDevices,
  type RuntimeChoice,
} from "./devices/choose.js";
export { type Placed, release, toHost } from "./devices/placed.js";
export { toOnnx } from "./export.js";
export { valueAndGradients } from "./gradients/index.js";
export { type SparseGradient, sparseGradient } from "./gradients/sparse.js";
export {
  crossEntropy,
  cycle,
  gelu,
  logSoftmax,
  normalise,
  outputLayerLoss,
  pickColumns,
  segmentMax,
} from "./operations.js";
export { type ScanResult, type ScanStep, scan } from "./scan.js";
export { chosenPrecision, type Device, type Precision } from "./settings.js";
export { compileInPlace, type Operands } from "./simd/in-place.js";
export { type Tensor, tf } from "./tf.js";
export { type Host, mapArrays, mapTensors, namedArrays, tensorsOf, withTensors } from "./tree.js";
