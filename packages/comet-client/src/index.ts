export { openKnowledgeSource } from "./open.js";
export type { KnowledgeSource, TextKnowledge } from "./source.js";
