export { chunks } from "./chunks.js";
export type { Cause, CauseKind, Conversation, ExplainedTurn, Explanation, Turn } from "./conversation.js";
export { EMOTIONS, type Emotion, emotionPolarity, type Polarity, parseEmotion } from "./emotion.js";
export { InputError, KecError, messageOf } from "./error.js";
export { type InteractionEdge, interactionGraph, type SpeakerRelation } from "./graph.js";
export {
  edgePhrases,
  type Generations,
  type KnowledgeNode,
  knowledgeGraph,
  NO_KNOWLEDGE,
  type PolarPhrases,
  RELATIONS,
  type Relation,
  type SelectionOptions,
  selectKnowledge,
  type TurnKnowledge,
} from "./knowledge.js";
export { createRandom, type Random, shuffled } from "./random.js";
