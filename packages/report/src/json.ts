import type { Explanation } from "@kec/core-graph";
import { safeJson } from "./escape.js";

/** One line, without its line feed. */
export function renderJson(explanation: Explanation): string {
  return safeJson(explanation);
}
