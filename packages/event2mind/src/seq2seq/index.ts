export { createGenerator, type Generated, type Generator } from "./generate.js";
export {
  createSeq2Seq,
  type Example,
  loadSeq2Seq,
  type Seq2Seq,
  saveSeq2Seq,
  type Target,
} from "./model.js";
export { SEQ2SEQ_SETTINGS, type Seq2SeqSettings } from "./settings.js";
export { seq2SeqLoss, trainSeq2Seq } from "./train.js";
export { buildVocabulary, Vocabulary } from "./vocabulary.js";
