import { NO_DROPOUT } from "@kec/nn";
import { compile } from "@kec/runtime";
import { batches } from "../batches.js";
import { type Encoder, type EncoderWeights, encodePacked } from "./model.js";
import { type PackedTexts, packTexts } from "./packing.js";
import { groupPassages } from "./passages.js";
import { maxPool, meanPool } from "./pooling.js";

export interface TextEncoder {
  /** A vector for each sequence, in order; equal sequences share one. `onProgress` counts up to `sequences.length`. */
  encode(sequences: number[][], onProgress?: (done: number) => void): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

/** Enough for the matrix products to reach full speed, and few enough for the activations to stay in cache. */
const BATCH_TOKENS = 1024;

interface Distinct {
  sequence: number[];
  places: number[];
}

function distinct(sequences: number[][]): Distinct[] {
  const found = new Map<string, Distinct>();
  for (const [place, sequence] of sequences.entries()) {
    const key = sequence.join();
    const entry = found.get(key) ?? { sequence, places: [] };
    entry.places.push(place);
    found.set(key, entry);
  }
  return [...found.values()];
}

/** With an `opener`, sequences are [passages](./passages.ts). */
export function createTextEncoder(
  { config, weights }: Encoder,
  pooling: "max" | "mean" = "max",
  opener?: number,
): TextEncoder {
  const pool = pooling === "max" ? maxPool : meanPool;
  const program = compile(
    (packed: PackedTexts, constants: EncoderWeights) =>
      pool(encodePacked(constants, config, packed, NO_DROPOUT), packed),
    weights,
  );
  return {
    async encode(sequences: number[][], onProgress?: (done: number) => void): Promise<Float32Array[]> {
      const vectors: Float32Array[] = Array(sequences.length);
      let done = 0;
      const wanted = distinct(sequences);
      const passages = groupPassages(
        wanted.map(({ sequence }) => sequence),
        opener,
      );
      for (const group of batches(passages, ({ tokens }) => tokens.length, BATCH_TOKENS)) {
        const batch = group.flatMap(({ texts }) => texts.flatMap((text) => wanted[text] ?? []));
        const { data } = await program.run(
          packTexts(
            batch.map(({ sequence }) => sequence),
            config,
            opener,
          ),
        );
        for (const [row, { places }] of batch.entries()) {
          const vector = data.slice(row * config.width, (row + 1) * config.width) as Float32Array;
          for (const place of places) vectors[place] = vector;
          done += places.length;
        }
        onProgress?.(done);
      }
      return vectors;
    },
    dispose: (): Promise<void> => program.dispose(),
  };
}
