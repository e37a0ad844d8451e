export { writeFileAtomic, writeFolderAtomic } from "./atomic.js";
export { cacheDirectory } from "./cache.js";
export { dataFile } from "./data.js";
export { modelFile, optionalModelFile } from "./hub.js";
export { readJsonFile, validate } from "./json.js";
export { type Input, inputName, lineBatches, parseJsonLine, readJsonLines, readLines } from "./lines.js";
