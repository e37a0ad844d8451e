import { existsSync } from "node:fs";
import { InputError, RELATIONS } from "@kec/core-graph";
import { byRelation, type KnowledgeSource } from "./source.js";

export interface SourceOptions {
  /** More of `ATOMIC_RELATIONS` to generate, into each result's `extra`. Only COMET knows them. */
  extraRelations?: readonly string[];
}

const NO_SOURCE: KnowledgeSource = {
  name: "none",
  generate: async (texts) => texts.map(() => byRelation(() => [])),
  dispose: async () => {},
};

/** Loads only the named source's code and data. A file that is called like a source is reached as `./name`. */
export async function openKnowledgeSource(
  name: string = "bundled",
  { extraRelations = [] }: SourceOptions = {},
): Promise<KnowledgeSource> {
  const [, generator, model] = /^(bundled|comet)(?::(.+))?$/s.exec(name) ?? [];
  if (generator === "comet") return (await import("./comet/source.js")).openComet(model, extraRelations);
  if (extraRelations.length > 0) {
    throw new InputError(
      "UNAVAILABLE_RELATION",
      `The knowledge source ${name} has only ${RELATIONS.join(", ")}. For other relations, use the source comet.`,
    );
  }
  if (generator === "bundled") return (await import("./bundled/source.js")).openBundled(model);
  if (name === "none") return NO_SOURCE;
  if (name === "stored") return (await import("./stored/published.js")).openFiveBeams();
  if (name === "top1") return (await import("./stored/published.js")).openTop1();
  if (/^https?:\/\//i.test(name)) return (await import("./remote/source.js")).openRemote(name);
  if (existsSync(name)) return (await import("./stored/json-lines.js")).openJsonLines(name);
  throw new InputError(
    "UNKNOWN_KNOWLEDGE_SOURCE",
    `${JSON.stringify(name)} is neither a knowledge source nor a file. ` +
      "Use bundled, comet, comet:MODEL, stored, top1, none, or a file that kec knowledge --json wrote.",
  );
}
