export { print, printJson, reportError, runProgram, wholeNumber } from "./program.js";
