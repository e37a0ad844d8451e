import { type Command, InvalidArgumentError } from "commander";
import { wholeNumber } from "./program.js";

export interface ModelFlags {
  model?: string;
  knowledge?: string;
  threshold?: number;
  lookBack?: number;
}

export const KNOWLEDGE_HELP =
  "bundled, comet, comet:MODEL, authors, top1, stored, none, a file from kec knowledge --json, or the URL of kec serve";

function probability(value: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(value) && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError("Give a probability from 0 to 1, such as 0.5.");
}

export function addModelOptions(command: Command): Command {
  return command
    .option("--model <model>", "kec-mini (the default), kec-base, or a folder from kec train")
    .option("--knowledge <source>", `${KNOWLEDGE_HELP} (default: the model's own)`)
    .option("--threshold <probability>", "the least probability of a cause (default: the model's own)", probability)
    .option(
      "--look-back <turns>",
      "how far back a cause can lie (default: the model's own; 32 for kec-mini)",
      wholeNumber(1),
    );
}

export function modelOptions({ model, knowledge, threshold, lookBack }: ModelFlags): ModelFlags {
  return { model, knowledge, threshold, lookBack };
}
