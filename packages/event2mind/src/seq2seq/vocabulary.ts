/** The index of every word that a vocabulary lacks. */
export const UNKNOWN = 0;
/** Starts an answer when a decoder reads it, and ends one when a decoder writes it. */
export const BOUNDARY = 1;
const RESERVED = 2;

export class Vocabulary {
  private readonly indices: Map<string, number>;

  constructor(readonly words: readonly string[]) {
    this.indices = new Map(words.map((word, at) => [word, at + RESERVED]));
  }

  get size(): number {
    return this.words.length + RESERVED;
  }

  has(word: string): boolean {
    return this.indices.has(word);
  }

  indexOf(word: string): number {
    return this.indices.get(word) ?? UNKNOWN;
  }

  wordAt(index: number): string {
    return this.words[index - RESERVED];
  }
}

export interface VocabularyLimits {
  /** Rarer words are unknown. */
  minCount?: number;
  maxWords?: number;
}

/** The words of the sequences, most frequent first. */
export function buildVocabulary(
  sequences: Iterable<readonly string[]>,
  { minCount = 1, maxWords }: VocabularyLimits = {},
): Vocabulary {
  const counts = new Map<string, number>();
  for (const words of sequences) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const frequent = [...counts].filter(([, count]) => count >= minCount).sort(([, a], [, b]) => b - a);
  return new Vocabulary(frequent.slice(0, maxWords).map(([word]) => word));
}
