export {
  parseReccon,
  type RecconConversation,
  type RecconOptions,
  type RecconTurn,
  recconConversation,
} from "./formats/reccon.js";
export { LIMITS } from "./limits.js";
export {
  type ConversationInput,
  conversationSchema,
  parseConversation,
  parseTurn,
  type TurnInput,
  turnSchema,
} from "./native.js";
export { type Columns, FORMATS, type Format, type ReadOptions } from "./options.js";
export { parseConversations, readConversations } from "./read.js";
