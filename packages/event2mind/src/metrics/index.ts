export { floorRecall } from "./floor.js";
export {
  phraseRecall,
  type Recall,
  recallAt10,
  unigramRecall,
} from "./recall.js";
