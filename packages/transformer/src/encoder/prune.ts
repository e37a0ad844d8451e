import { InputError } from "@kec/core-graph";
import { floats } from "@kec/runtime";
import type { TokenizerFile } from "../text/pieces.js";
import { createTokenizer } from "../text/tokenizer.js";
import type { Encoder } from "./model.js";

/** With all of these, any word in Latin letters can be spelled. */
const CHARACTER: RegExp = /^(##)?[\p{Script=Latin}\p{P}\x21-\x7e\xa1-\xff€]$/u;
const LATIN_PIECE: RegExp = /^(##)?[\p{Script=Latin}\d]+$/u;
const CONTINUATION = "##";
/** Of the room left by the essential pieces, the share kept for common endings, which shorten unseen words. */
const ENDINGS_SHARE = 0.05;

/** The old ids to keep, in their old order. BERT's vocabulary lists its pieces commonest first. */
function choose(pieces: string[], added: number[], uses: Uint32Array, size: number): number[] {
  const ids = [...pieces.keys()];
  const essential = new Set([...added, ...ids.filter((id) => CHARACTER.test(pieces[id]))]);
  if (essential.size > size) {
    throw new InputError(
      "VOCABULARY_TOO_SMALL",
      `A vocabulary of ${size} cannot hold the special tokens and single characters. Ask for ${essential.size} or more.`,
    );
  }
  const latin = ids.filter((id) => !essential.has(id) && LATIN_PIECE.test(pieces[id]));
  const endings = latin.filter((id) => pieces[id].startsWith(CONTINUATION));
  const used = ids.filter((id) => uses[id] > 0).sort((a, b) => uses[b] - uses[a]);
  const ranked = [
    ...essential,
    ...endings.slice(0, (size - essential.size) * ENDINGS_SHARE),
    ...used,
    ...latin,
    ...ids,
  ];
  return [...new Set(ranked)].slice(0, size).sort((a, b) => a - b);
}

/** Special tokens' ids appear again in the rules that add them to a text. */
function withNewIds(file: TokenizerFile, vocab: Record<string, number>): string {
  const { model, ...rules } = file;
  const renumbered = JSON.parse(JSON.stringify(rules), (key, value) => {
    if (typeof value?.content === "string" && "id" in value) return { ...value, id: vocab[value.content] };
    if (value?.ids && value.tokens) return { ...value, ids: value.tokens.map((token: string) => vocab[token]) };
    return key === "cls" || key === "sep" ? [value[0], vocab[value[0]]] : value;
  });
  return JSON.stringify({ ...renumbered, padding: null, model: { ...model, vocab } });
}

/** A WordPiece encoder with at most `size` pieces, chosen for `texts`. A dropped word falls back to smaller pieces. */
export function pruneVocabulary(
  { config, tokenizer, weights }: Encoder,
  size: number,
  texts: Iterable<string>,
): Encoder {
  const file: TokenizerFile = JSON.parse(tokenizer.json);
  if (!("max_input_chars_per_word" in file.model)) {
    throw new InputError(
      "NOT_WORDPIECE",
      "Only a WordPiece vocabulary can be pruned. Choose a BERT or an English MiniLM.",
    );
  }
  const pieces: string[] = [];
  for (const [piece, id] of Object.entries(file.model.vocab)) pieces[id] = piece;
  for (const { id, content } of file.added_tokens) pieces[id] = content;
  const uses = new Uint32Array(pieces.length);
  for (const text of texts) for (const id of tokenizer.encode(text)) uses[id]++;
  const kept = choose(
    pieces,
    file.added_tokens.map(({ id }) => id),
    uses,
    size,
  );

  const { width } = config;
  const words = floats(new Float32Array(kept.length * width), [kept.length, width]);
  for (const [row, id] of kept.entries()) {
    words.data.set(weights.embeddings.words.data.subarray(id * width, (id + 1) * width), row * width);
  }
  const json = withNewIds(file, Object.fromEntries(kept.map((id, row) => [pieces[id], row])));
  return {
    config: { ...config, vocabulary: kept.length },
    tokenizer: createTokenizer(json, config),
    weights: { ...weights, embeddings: { ...weights.embeddings, words } },
  };
}
