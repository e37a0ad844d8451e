export { createGenerator, type Generated, type Generator } from "./generate.js";
export {
  createSeq2Seq,
  type Example,
  loadSeq2Seq,
  type Seq2Seq,
  type Seq2SeqOptions,
  saveSeq2Seq,
  type Target,
} from "./model.js";
export { SEQ2SEQ_SETTINGS, type Seq2SeqSettings } from "./settings.js";
export { type Seq2SeqTraining, seq2SeqLoss, trainSeq2Seq } from "./train.js";
export { buildVocabulary, Vocabulary, type VocabularyLimits } from "./vocabulary.js";
