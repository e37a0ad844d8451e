export * from "./corpus/index.js";
export * from "./metrics/index.js";
export * from "./pipeline/index.js";
export * from "./seq2seq/index.js";
export * from "./text/index.js";
export * from "./vectors/index.js";
