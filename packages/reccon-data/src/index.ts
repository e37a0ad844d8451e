export { loadAuthorsEdges } from "./authors-edges.js";
export {
  CORPORA,
  type CorpusDescription,
  type CorpusName,
  describeCorpus,
  downloadCorpus,
  loadCorpus,
  SPLITS,
} from "./corpora.js";
export type { LabelledConversation, LabelledTurn, Split } from "./labelled.js";
export { withoutOverlap } from "./overlap.js";
export { type LabelledPair, labelledPairs, PROTOCOLS, type Protocol } from "./pairs.js";
export { readPickle } from "./pickle.js";
export {
  type EmotionScores,
  type IsCause,
  type PairScores,
  previousTurnRule,
  scoreEmotions,
  scorePairs,
} from "./scores.js";
export { type CorpusStatistics, corpusStatistics } from "./statistics.js";
