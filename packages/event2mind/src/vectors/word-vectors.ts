import { InputError, messageOf } from "@kec/core-graph";
import { type Claim, keyMatcher } from "./keys.js";
import { scanVectors } from "./records.js";

export interface Coverage {
  wanted: number;
  /** Words that have a vector, and how many of those took their lemma's. */
  found: number;
  byLemma: number;
  /** `found / wanted`. */
  share: number;
  missing: string[];
}

export interface WordVectors {
  dimension: number;
  vectors: Map<string, Float32Array>;
  coverage: Coverage;
}

/**
 * Reads the vectors of the wanted words from a word2vec (text or `.bin`), fastText `.vec` or GloVe file, gzipped or
 * not. Memory follows the wanted words, not the file. A Russian word that the file lacks takes its lemma's vector.
 */
export async function readWordVectors(path: string, wanted: Iterable<string>): Promise<WordVectors> {
  const words = [...new Set(wanted)];
  const claimsOf = keyMatcher(words);
  const vectors = new Map<string, Float32Array>();
  const winners = new Map<string, Claim>();
  const dimension = await scanVectors(path, (key, read) => {
    for (const claim of claimsOf(key)) {
      // Files list frequent words first, so the first of equal rank stays.
      if (claim.rank >= (winners.get(claim.word)?.rank ?? Number.POSITIVE_INFINITY)) continue;
      winners.set(claim.word, claim);
      vectors.set(claim.word, read());
    }
  }).catch((cause: unknown) => {
    throw new InputError(
      "UNREADABLE_VECTORS",
      `Cannot read word vectors from ${path}: ${messageOf(cause)}. Give a whole word2vec file (named .bin if binary) ` +
        "or fastText's .vec file, plain or .gz; unpack a .zip first.",
      { cause },
    );
  });
  const coverage = {
    wanted: words.length,
    found: vectors.size,
    byLemma: [...winners.values()].filter(({ byLemma }) => byLemma).length,
    share: vectors.size / Math.max(words.length, 1),
    missing: words.filter((word) => !vectors.has(word)),
  };
  return { dimension, vectors, coverage };
}
