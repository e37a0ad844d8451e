export { print, printJson, reportError, runProgram, wholeNumber } from "./program.js";
export { createStatusLine, showProgress } from "./progress.js";
