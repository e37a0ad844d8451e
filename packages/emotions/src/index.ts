export { calibrateEmotions, decideEmotion, type EmotionCalibration, UNCALIBRATED } from "./calibration.js";
export {
  batchContexts,
  CONTEXT_TURNS,
  type ContextBatch,
  contextOf,
  emotionLogits,
  initRecogniser,
  type RecogniserWeights,
  type TurnContext,
} from "./recogniser.js";
