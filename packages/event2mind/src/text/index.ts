export { detectLanguage, LANGUAGES, type Language } from "./language.js";
export { normaliseEvent, tokenizeAnswer, tokenizeEvent } from "./tokenize.js";
export { joinTokens, NONE } from "./words.js";
