export {
  type EvaluateOptions,
  type Evaluation,
  evaluate,
  type PairPrediction,
  type Scores,
} from "./evaluation/evaluate.js";
export { scorePredictions } from "./evaluation/outside.js";
export { type ExcerptScores, scoreExcerpts } from "./excerpts/score.js";
export { trainExcerptPicker } from "./excerpts/train.js";
export {
  createExplainer,
  type ExplainAllOptions,
  type Explainer,
  explain,
  type LiveConversation,
} from "./explainer.js";
export { type ExportOptions, exportModel } from "./export/export.js";
export { fixedEdges } from "./graph/fixed-edges.js";
export type { Architecture } from "./model/config.js";
export {
  type CauseCalibration,
  causeProbability,
  type Model,
  type NamedComponents,
} from "./model/model.js";
export { loadModel, saveModel } from "./model/storage.js";
export type { ModelOptions } from "./prediction/open.js";
export { normaliseText } from "./text/normalise.js";
export { calibrateCauses } from "./training/calibration.js";
export type { Preset } from "./training/presets.js";
export { mergeSettings, readSettings, type Settings, type SettingsInput } from "./training/settings.js";
export { type TrainOptions, trainModel } from "./training/train.js";
export { balancedF1, type EmotionObjective } from "./training/validation.js";
