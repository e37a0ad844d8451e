export { floats, ints, type NdArray, sizeOf, zeros } from "./array.js";
export { compile, type Program } from "./compile.js";
export { valueAndGradients } from "./gradients/index.js";
export { crossEntropy, cycle, gelu, logSoftmax, normalise, pickColumns, segmentMax } from "./operations.js";
export { type ScanResult, type ScanStep, scan } from "./scan.js";
export { chosenPrecision, type Precision } from "./settings.js";
export { type Tensor, tf } from "./tf.js";
export { type Host, mapArrays, mapTensors, namedArrays } from "./tree.js";
