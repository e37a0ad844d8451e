export {
  DIMENSIONS,
  type Dimension,
  type EventInstance,
  type EventRow,
  type EventSplit,
  formatEventRows,
  type Input,
  type InstanceMode,
  instances,
  loadEventCorpus,
  type ReadOptions,
  readEventRows,
  splitByEvent,
} from "./corpus/index.js";
export { floorRecall, phraseRecall, type Recall, recallAt10, unigramRecall } from "./metrics/index.js";
export { type ModelConfig, modelConfig, readModelConfig } from "./model/config.js";
export { evaluateModel, type Scores } from "./model/evaluate.js";
export { groupByEvent } from "./model/examples.js";
export { createEvent2Mind, type Event2Mind, type Inference, type InferOptions } from "./model/infer.js";
export { type AnswerModel, bundledModel, loadModel } from "./model/load.js";
export type { Answer } from "./model/readable.js";
export { type TrainingOptions, type TrainingResult, trainEvent2Mind } from "./model/train.js";
export {
  type Aggregation,
  type Assignment,
  aggregateAssignments,
  type ExtractedEvent,
  extractEvents,
  type FilteredRows,
  filterTranslated,
  formatTolokaTasks,
  mergeCorpora,
  readAssignments,
  readPhrases,
  readSuggestions,
  type SelectedEvent,
  type Suggestions,
  selectEvents,
  shuffleRows,
  writeSplits,
} from "./pipeline/index.js";
export {
  buildVocabulary,
  createGenerator,
  createSeq2Seq,
  type Example,
  type Generated,
  type Generator,
  loadSeq2Seq,
  type Seq2Seq,
  type Seq2SeqSettings,
  saveSeq2Seq,
  seq2SeqLoss,
  type Target,
  trainSeq2Seq,
  Vocabulary,
} from "./seq2seq/index.js";
export {
  detectLanguage,
  LANGUAGES,
  type Language,
  normaliseEvent,
  tokenizeAnswer,
  tokenizeEvent,
} from "./text/index.js";
export { type Coverage, readWordVectors, type WordVectors } from "./vectors/index.js";
