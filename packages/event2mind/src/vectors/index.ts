export { type Coverage, readWordVectors, type WordVectors } from "./word-vectors.js";
