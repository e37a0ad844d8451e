// Event2Mind's encoder and decoders (Rashkin et al., 2018), with a decoder for each of KEC's relations.
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { RELATIONS } from "@kec/core-graph";
import { createGenerator, loadSeq2Seq } from "@kec/event2mind";
import { BEAMS, byRelation, type KnowledgeSource, onceEach, type TextKnowledge } from "../source.js";
import { turnWords } from "./words.js";

function shippedFolder(): string {
  return join(dirname(createRequire(import.meta.url).resolve("@kec/model-knowledge/package.json")), "model");
}

/** `folder` holds another model of the same kind, as `kec-bench knowledge train` writes. */
export async function openBundled(folder?: string): Promise<KnowledgeSource> {
  const model = await loadSeq2Seq(folder ?? shippedFolder(), RELATIONS);
  const generator = createGenerator(model, { beams: BEAMS });

  function isKnown(word: string): boolean {
    return /\p{L}/u.test(word) && model.source.wordAt(model.source.indexOf(word)) === word;
  }

  async function generateDistinct(texts: string[]): Promise<TextKnowledge[]> {
    const turns = texts.map(turnWords);
    const generated = await generator.generate(turns.map(({ words }) => words));
    return turns.map(({ words, truncated }, at) => {
      // With nothing to read, the model would give its commonest answers, and call "😡" happy.
      const readable = words.some(isKnown);
      const phrases = byRelation((relation) =>
        (readable ? generated[at][relation] : []).map(({ tokens }) => tokens.join(" ")),
      );
      return truncated ? { ...phrases, truncated } : phrases;
    });
  }

  return {
    name: folder === undefined ? "bundled" : `bundled:${resolve(folder)}`,
    generate: (texts) => onceEach(texts, generateDistinct),
    dispose: generator.dispose,
  };
}
