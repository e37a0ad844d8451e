import { existsSync } from "node:fs";
import { InputError } from "@kec/core-graph";
import { byRelation, type KnowledgeSource } from "./source.js";

const NO_SOURCE: KnowledgeSource = {
  name: "none",
  generate: async (texts) => texts.map(() => byRelation(() => [])),
  dispose: async () => {},
};

/** Loads only the named source's code and data. A file that is called like a source is reached as `./name`. */
export async function openKnowledgeSource(name: string = "bundled"): Promise<KnowledgeSource> {
  if (name === "none") return NO_SOURCE;
  if (name === "stored") return (await import("./stored/published.js")).openFiveBeams();
  if (name === "top1") return (await import("./stored/published.js")).openTop1();
  if (existsSync(name)) return (await import("./stored/json-lines.js")).openJsonLines(name);
  throw new InputError(
    "UNKNOWN_KNOWLEDGE_SOURCE",
    `${JSON.stringify(name)} is neither a knowledge source nor a file. ` +
      "Use stored, top1, none, or a file that kec knowledge --json wrote.",
  );
}
