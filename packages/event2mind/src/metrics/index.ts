export { floorRecall, frequentAnswers } from "./floor.js";
export {
  phraseRecall,
  type RankedAnswers,
  type Recall,
  type RecallOptions,
  recallAt10,
  unigramRecall,
} from "./recall.js";
