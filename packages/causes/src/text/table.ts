import { floats, type NdArray } from "@kec/runtime";

/** A turn or an edge's knowledge, as the encoder reads it. */
export type Tokens = number[];

export function keyOf(tokens: Tokens): string {
  return tokens.join();
}

/** Numbers the distinct texts of a batch, so that each is encoded once. */
export interface TextTable {
  readonly texts: Tokens[];
  rowOf(tokens: Tokens): number;
}

export function createTextTable(): TextTable {
  const texts: Tokens[] = [];
  const rows = new Map<string, number>();
  return {
    texts,
    rowOf(tokens: Tokens): number {
      const key = keyOf(tokens);
      if (!rows.has(key)) rows.set(key, texts.push(tokens) - 1);
      return rows.get(key) as number;
    },
  };
}

/** Vectors of one width as a matrix, whose rows are the named axis. */
export function stackRows(rows: readonly ArrayLike<number>[], axis: string): NdArray {
  const width = rows[0].length;
  const data = new Float32Array(rows.length * width);
  for (const [at, row] of rows.entries()) data.set(row, at * width);
  return floats(data, [rows.length, width], [axis]);
}

/** A copy, so that keeping one row does not keep the batch. */
export function rowAt({ data, shape }: NdArray, row: number): Float32Array {
  const width = shape[shape.length - 1];
  return data.slice(row * width, (row + 1) * width) as Float32Array;
}
