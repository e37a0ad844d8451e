export { type Beam, type BeamSearchOptions, beamSearch, type Continuations, type Hypothesis } from "./beam-search.js";
export { type Dropout, NO_DROPOUT } from "./layers/dropout.js";
export { type Initialiser, randomInitialiser, SHAPES_ONLY } from "./layers/initialiser.js";
export { initLayerNorm, type LayerNorm, layerNorm } from "./layers/layer-norm.js";
export { initLinear, initLowRank, type Linear, type LowRank, linear } from "./layers/linear.js";
export { binaryCrossEntropy, weightedMean } from "./layers/loss.js";
export { type Cell, type CellKind, gruCell, gruUpdate, initCell, runCell } from "./layers/recurrent.js";
export {
  type CheckpointFormat,
  readCheckpointConfig,
  readCheckpointWeights,
  type SaveOptions,
  saveCheckpoint,
} from "./storage/checkpoint.js";
export { decodeElements } from "./storage/elements.js";
export { writeSafetensors } from "./storage/safetensors.js";
export { fillWeights, readWeights } from "./storage/weights.js";
export { type EpochReport, openRunFolder, type RunFolder } from "./training/run-folder.js";
export { TRAINING_SETTINGS, type TrainingSettings } from "./training/settings.js";
export { type Progress, type TrainingJob, train } from "./training/train.js";
