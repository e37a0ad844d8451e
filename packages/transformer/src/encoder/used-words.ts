// A corpus uses a small part of the vocabulary, and the rest of the word embeddings never get a gradient.
import { KecError } from "@kec/core-graph";
import { floats, type NdArray } from "@kec/runtime";

export interface UsedWords {
  /** A copy of the embeddings that the texts use. */
  rows: NdArray;
  /** Points packed token ids at those rows. */
  renumber(ids: NdArray): NdArray;
  /** A copy of the whole table, with `rows` in their places. */
  restore(rows: NdArray): NdArray;
}

export function usedWords(words: NdArray, texts: Iterable<readonly number[]>): UsedWords {
  const [, width] = words.shape;
  // Packing pads with id 0.
  const rowOf = new Map([[0, 0]]);
  for (const tokens of texts) for (const id of tokens) if (!rowOf.has(id)) rowOf.set(id, rowOf.size);
  const rowAt = ({ data }: NdArray, row: number): ArrayLike<number> => data.subarray(row * width, (row + 1) * width);

  function requireRow(id: number): number {
    const row = rowOf.get(id);
    if (row === undefined) throw new KecError("UNUSED_WORD", `Token ${id} is in none of the texts given to usedWords.`);
    return row;
  }

  const rows = floats(new Float32Array(rowOf.size * width), [rowOf.size, width]);
  for (const [id, row] of rowOf) rows.data.set(rowAt(words, id), row * width);
  return {
    rows,
    renumber: (ids: NdArray): NdArray => ({ ...ids, data: ids.data.map(requireRow) }),
    restore(trained: NdArray): NdArray {
      const data = words.data.slice();
      for (const [id, row] of rowOf) data.set(rowAt(trained, row), id * width);
      return { ...words, data };
    },
  };
}
