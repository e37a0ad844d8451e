import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Model } from "@kec/causes";
import { chosenPrecision, mapArrays } from "@kec/runtime";
import type { ModelChoice } from "./messages.js";

function hashOf(data: string | NodeJS.ArrayBufferView): string {
  return createHash("sha256").update(data).digest("hex");
}

/** The bundled generator and files count by their contents, and other sources by name. */
function knowledgeIdentity(name: string): string {
  if (name !== "bundled")
    return statSync(name, { throwIfNoEntry: false })?.isFile() ? hashOf(readFileSync(name)) : name;
  const folder = join(dirname(createRequire(import.meta.url).resolve("@kec/model-knowledge/package.json")), "model");
  const files = readdirSync(folder).sort();
  return files.map((file) => hashOf(readFileSync(join(folder, file)))).join();
}

/** The same on any two machines whose weights and settings are, wherever their files lie. */
export function identityOf(model: Model, { knowledge, threshold, lookBack }: ModelChoice): string {
  const { architecture, causeCalibration, encoder } = model;
  const effective = {
    ...model,
    precision: chosenPrecision(),
    encoder: { ...encoder, tokenizer: encoder.tokenizer.json },
    architecture: {
      ...architecture,
      knowledge: knowledgeIdentity(knowledge ?? architecture.knowledge),
      lookBack: lookBack ?? architecture.lookBack,
    },
    causeCalibration: { ...causeCalibration, threshold: threshold ?? causeCalibration.threshold },
  };
  return hashOf(JSON.stringify(mapArrays(effective, ({ data }) => hashOf(data)))).slice(0, 16);
}
