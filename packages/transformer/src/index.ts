export type { Generation, Prompt, TextGenerator } from "./bart/generator.js";
export { loadBart } from "./bart/load.js";
export type { GenerationSettings } from "./bart/settings.js";
export {
  attend,
  type BlockConfig,
  EXCLUDED,
  type FeedForward,
  feedForward,
  initAttention,
  initFeedForward,
  remember,
} from "./blocks.js";
export { initAdapters, type LayerAdapters, withAdapters } from "./encoder/adapters.js";
export { loadEncoder } from "./encoder/load.js";
export {
  ENCODER_CONFIG,
  type Encoder,
  type EncoderConfig,
  type EncoderLayer,
  type EncoderWeights,
  encodePacked,
  initEncoder,
} from "./encoder/model.js";
export { type PackedTexts, packTexts } from "./encoder/packing.js";
export { maxPool, meanPool } from "./encoder/pooling.js";
export { pruneVocabulary } from "./encoder/prune.js";
export { createTextEncoder, type TextEncoder } from "./encoder/text-encoder.js";
export { type UsedWords, usedWords } from "./encoder/used-words.js";
export { createTokenizer, type Tokenizer } from "./text/tokenizer.js";
