import { floats, type NdArray } from "@kec/runtime";
import { joinTokens } from "../text/index.js";

export interface Embedder {
  width: number;
  /** A unit vector for each text, given as tokens. */
  embed(texts: readonly (readonly string[])[], onProgress?: (done: number) => void): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

export function toUnitLength(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

export function stackRows(rows: readonly Float32Array[]): NdArray {
  const width = rows[0].length;
  const data = new Float32Array(rows.length * width);
  for (const [at, row] of rows.entries()) data.set(row, at * width);
  return floats(data, [rows.length, width], ["events"]);
}

export async function loadEmbedder(model: string): Promise<Embedder> {
  const { createTextEncoder, loadEncoder } = await import("@kec/transformer");
  const encoder = await loadEncoder(model);
  const { encode, dispose } = createTextEncoder(encoder, "mean");
  return {
    width: encoder.config.width,
    async embed(texts, onProgress): Promise<Float32Array[]> {
      const sequences = texts.map((tokens) => encoder.tokenizer.encode(joinTokens(tokens)));
      return (await encode(sequences, onProgress)).map(toUnitLength);
    },
    dispose,
  };
}
