// A sequence may hold several turns, each begun by an `opener` token. It stands for its last turn, read after the
// others. As no turn reads a later one, a sequence that begins a longer one is encoded within it at no cost.

export interface Passage {
  tokens: number[];
  /** Where each turn starts. */
  starts: number[];
  /** For each turn, the index of the sequence that ends with it, or -1. */
  texts: number[];
}

/** Without an `opener`, each sequence is one turn and one passage. */
export function groupPassages(sequences: number[][], opener?: number): Passage[] {
  if (opener === undefined) return sequences.map((tokens, text) => ({ tokens, starts: [0], texts: [text] }));
  const passages: Passage[] = [];
  const unclaimed = new Map<string, { texts: number[]; turn: number }>();
  for (const [text, tokens] of [...sequences.entries()].sort(([, a], [, b]) => b.length - a.length)) {
    const key = tokens.join();
    const within = unclaimed.get(key);
    if (within) {
      within.texts[within.turn] = text;
      unclaimed.delete(key);
      continue;
    }
    const starts = tokens.flatMap((token, at) => (at === 0 || token === opener ? [at] : []));
    const texts = starts.map(() => -1).with(-1, text);
    for (const [turn, end] of starts.slice(1).entries()) unclaimed.set(tokens.slice(0, end).join(), { texts, turn });
    passages.push({ tokens, starts, texts });
  }
  return passages;
}
