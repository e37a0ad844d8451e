import { KecError } from "@kec/core-graph";
import type { TextGenerator } from "./generator.js";

export async function loadBart(model: string): Promise<TextGenerator> {
  throw new KecError("NOT_IMPLEMENTED", `${model}: BART cannot be run yet.`);
}
