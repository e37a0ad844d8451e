import { InputError } from "@kec/core-graph";
import { batches } from "../batches.js";
import type { Pieces } from "../text/pieces.js";
import type { Decoder } from "./decoder.js";
import { search } from "./search.js";
import type { GenerationSettings } from "./settings.js";

export interface Prompt {
  /** Cut, if the prompt would pass the model's limit. */
  text: string;
  /** Follows the text, and is never cut: " xReact [GEN]". */
  suffix: string;
}

export interface Generation {
  /** Best first, as decoded: without special tokens, but with any leading space. */
  texts: string[];
  /** Whether the prompt's text was cut. */
  truncated: boolean;
}

export interface TextGenerator {
  /** A hash of the weights, the tokenizer and the settings. */
  identity: string;
  settings: GenerationSettings;
  /** A result for each prompt, in order. */
  generate(prompts: Prompt[], options: { beams: number; returned: number }): Promise<Generation[]>;
  dispose(): Promise<void>;
}

const MOST_BEAMS = 100;
/** The keys and values of this many tokens take 600 MB in BART-large. */
const CACHED_TOKENS = 6144;

function encodePrompt(
  { split, frame }: Pieces,
  { text, suffix }: Prompt,
  maxTokens: number,
): { ids: number[]; truncated: boolean } {
  const room = maxTokens - frame.open.length - frame.close.length;
  let body = split(text + suffix, room + 1);
  const truncated = body.length > room;
  if (truncated) {
    const tail = split(suffix, room);
    if (tail.length === room) {
      throw new InputError(
        "SUFFIX_TOO_LONG",
        `A prompt's suffix alone fills the model's ${maxTokens} tokens. Shorten it.`,
      );
    }
    body = [...body.slice(0, room - tail.length), ...tail];
  }
  return { ids: [...frame.open, ...body, ...frame.close], truncated };
}

function checkCounts(beams: number, returned: number): void {
  if ([beams, returned].every(Number.isInteger) && returned >= 1 && returned <= beams && beams <= MOST_BEAMS) return;
  throw new InputError(
    "BAD_BEAMS",
    `Cannot return ${returned} of ${beams} beams. Ask for 1 to ${MOST_BEAMS} beams, and for 1 to all of them back.`,
  );
}

export function createGenerator(
  decoder: Decoder,
  pieces: Pieces,
  settings: GenerationSettings,
  maxTokens: number,
): Omit<TextGenerator, "identity"> {
  return {
    settings,
    async generate(prompts: Prompt[], { beams, returned }: { beams: number; returned: number }): Promise<Generation[]> {
      checkCounts(beams, returned);
      const jobs = prompts.map((prompt, place) => ({ place, ...encodePrompt(pieces, prompt, maxTokens) }));
      const generations: Generation[] = Array(prompts.length);
      for (const batch of batches(jobs, ({ ids }) => ids.length + beams * settings.maxLength, CACHED_TOKENS)) {
        const found = await search(
          decoder,
          settings,
          batch.map(({ ids }) => ids),
          beams,
        );
        for (const [at, { place, truncated }] of batch.entries()) {
          generations[place] = {
            texts: found[at].slice(0, returned).map(({ tokens }) => pieces.join(tokens)),
            truncated,
          };
        }
      }
      return generations;
    },
    dispose: decoder.dispose,
  };
}
