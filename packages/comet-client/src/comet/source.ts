// COMET-ATOMIC-2020 (Hwang et al., 2021), prompted as KEC's authors did.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { cacheDirectory } from "@kec/assets";
import { RELATIONS } from "@kec/core-graph";
import { type Generation, loadBart, type Prompt } from "@kec/transformer";
import { BEAMS, byRelation, type KnowledgeSource, onceEach, type TextKnowledge } from "../source.js";
import { privateCache } from "./cache.js";
import { parseRelation } from "./relations.js";

const PUBLISHED_MODEL = "mismayil/comet-bart-ai2";
const SEARCH = { beams: BEAMS, returned: BEAMS };
/** Results are stored after each group, so a kill loses at most this many texts' work. */
const TEXTS_AT_ONCE = 4;

function sourceName(model?: string): string {
  if (model === undefined) return "comet";
  return `comet:${existsSync(model) ? resolve(model) : model}`;
}

/** `model` is a folder or a Hugging Face id. */
export async function openComet(
  model: string | undefined,
  extraRelations: readonly string[],
): Promise<KnowledgeSource> {
  const relations = [...new Set([...RELATIONS, ...extraRelations.map(parseRelation)])];
  const generator = await loadBart(model ?? PUBLISHED_MODEL);
  const cache = privateCache<Generation>(join(cacheDirectory(), "comet"));

  function keyOf({ text, suffix }: Prompt): unknown {
    return [generator.identity, generator.settings, SEARCH, text, suffix];
  }

  async function generateCached(prompts: Prompt[]): Promise<Generation[]> {
    const generations = await Promise.all(prompts.map((prompt) => cache.read(keyOf(prompt))));
    const missing = [...prompts.keys()].filter((at) => !generations[at]);
    const fresh =
      missing.length === 0
        ? []
        : await generator.generate(
            missing.map((at) => prompts[at]),
            SEARCH,
          );
    for (const [index, at] of missing.entries()) {
      generations[at] = fresh[index];
      await cache.write(keyOf(prompts[at]), fresh[index]);
    }
    return generations as Generation[];
  }

  function knowledgeOf(generations: Generation[]): TextKnowledge {
    const phrases = generations.map(({ texts }) => texts.map((text) => text.trim()));
    const extra = relations.map((relation, at) => [relation, phrases[at]]).slice(RELATIONS.length);
    return {
      ...byRelation((_, at) => phrases[at]),
      ...(extra.length > 0 && { extra: Object.fromEntries(extra) }),
      ...(generations.some(({ truncated }) => truncated) && { truncated: true }),
    };
  }

  async function generateDistinct(texts: string[]): Promise<TextKnowledge[]> {
    const results: TextKnowledge[] = [];
    while (results.length < texts.length) {
      const group = texts.slice(results.length, results.length + TEXTS_AT_ONCE);
      const generations = await generateCached(
        group.flatMap((text) => relations.map((relation) => ({ text, suffix: ` ${relation} [GEN]` }))),
      );
      while (generations.length > 0) results.push(knowledgeOf(generations.splice(0, relations.length)));
    }
    return results;
  }

  return {
    name: sourceName(model),
    generate: (texts) => onceEach(texts, generateDistinct),
    dispose: () => generator.dispose(),
  };
}
