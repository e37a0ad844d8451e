// The knowledge endpoint of `kec serve`, for a COMET that runs on another machine.
import { InputError, KecError } from "@kec/core-graph";
import { z } from "zod";
import { byRelation, type KnowledgeSource, onceEach, type TextKnowledge } from "../source.js";
import { type Patience, postJson } from "./post.js";

const TEXTS_AT_ONCE = 32;
/** JSON spends at most six bytes on a character, so a batch stays under the server's default limit. */
const CHARACTERS_AT_ONCE = 150_000;
const PATIENCE: Patience = { timeoutMs: 240_000, pausesMs: [500, 1000, 2000, 4000] };

const ANSWER = z.object({
  results: z.array(
    z.object({
      text: z.string(),
      ...byRelation(() => z.array(z.object({ text: z.string() }).transform(({ text }) => text))),
      truncated: z.boolean().optional(),
    }),
  ),
});

function endpointOf(name: string): URL {
  const url = URL.canParse(name) ? new URL(name) : undefined;
  // The name goes into checkpoints and messages, so it must hold no secret.
  if (!url || url.username || url.password || url.search || url.hash) {
    throw new InputError(
      "BAD_KNOWLEDGE_URL",
      "Give the knowledge server as http://HOST:PORT, with no password or query. Its token goes in KEC_KNOWLEDGE_TOKEN.",
    );
  }
  return new URL(`${url.href.replace(/\/+$/, "")}/v1/knowledge`);
}

function* batchesOf(texts: readonly string[]): Generator<string[]> {
  let [batch, characters]: [string[], number] = [[], 0];
  for (const text of texts) {
    if (batch.length === TEXTS_AT_ONCE || (batch.length > 0 && characters + text.length > CHARACTERS_AT_ONCE)) {
      yield batch;
      [batch, characters] = [[], 0];
    }
    batch.push(text);
    characters += text.length;
  }
  yield batch;
}

/** Nothing is sent until the first texts are. */
export function openRemote(name: string, patience: Patience = PATIENCE): KnowledgeSource {
  const endpoint = endpointOf(name);

  async function generateDistinct(distinct: string[]): Promise<TextKnowledge[]> {
    const knowledge: TextKnowledge[] = [];
    for (const texts of batchesOf(distinct)) {
      const results = ANSWER.safeParse(await postJson(endpoint, { texts }, patience)).data?.results;
      if (results?.length !== texts.length || results.some(({ text }, at) => text !== texts[at])) {
        throw new KecError("BAD_KNOWLEDGE_ANSWER", `${endpoint} did not answer as kec serve does. Check the address.`);
      }
      knowledge.push(...results.map(({ text: _, ...generations }) => generations));
    }
    return knowledge;
  }

  return { name, generate: (texts) => onceEach(texts, generateDistinct), dispose: async () => {} };
}
