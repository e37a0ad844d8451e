export { type TurnWords, turnWords } from "./bundled/words.js";
export { ATOMIC_RELATIONS } from "./comet/relations.js";
export { openKnowledgeSource, type SourceOptions } from "./open.js";
export { knowledgeLine, type RatedKnowledge, type RatedPhrase, ratedKnowledge } from "./records.js";
export { BEAMS, byRelation, type KnowledgeSource, type TextKnowledge } from "./source.js";
