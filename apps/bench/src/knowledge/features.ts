import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Progress, readWeights, writeSafetensors } from "@kec/nn";
import { floats, type NdArray } from "@kec/runtime";
import { createTextEncoder, loadEncoder } from "@kec/transformer";

const TEXTS_PER_FILE = 2000;

export interface Features {
  /** The encoder's own vocabulary. */
  tokens: string[];
  /** A mean-pooled vector for each text. */
  encode(task: string, texts: readonly string[]): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

/** [rows, width], with the rows' axis named so that one compiled graph serves any number of them. */
export function stack(rows: readonly Float32Array[]): NdArray {
  const width = rows[0].length;
  const data = new Float32Array(rows.length * width);
  for (const [at, row] of rows.entries()) data.set(row, at * width);
  return floats(data, [rows.length, width], ["rows"]);
}

export function unstack({ data, shape: [rows, width] }: NdArray): Float32Array[] {
  return Array.from({ length: rows }, (_, at) => data.subarray(at * width, (at + 1) * width) as Float32Array);
}

/** A frozen sentence encoder whose vectors are kept in `folder`, so that a second run starts where the first stopped. */
export async function openFeatures(
  model: string,
  folder: string,
  onProgress: (progress: Progress) => void,
): Promise<Features> {
  const loaded = await loadEncoder(model);
  const encoder = createTextEncoder(loaded, "mean");

  async function encodeStored(texts: readonly string[]): Promise<Float32Array[]> {
    const path = join(
      folder,
      `${createHash("sha256")
        .update(JSON.stringify([model, texts]))
        .digest("hex")}.safetensors`,
    );
    if (existsSync(path)) return [...(await readWeights(path)).values()].flatMap(unstack);
    const vectors = await encoder.encode(texts.map((text) => loaded.tokenizer.encode(text)));
    await writeSafetensors(path, new Map([["vectors", stack(vectors)]]));
    return vectors;
  }

  return {
    tokens: Object.keys(JSON.parse(loaded.tokenizer.json).model.vocab),
    async encode(task: string, texts: readonly string[]): Promise<Float32Array[]> {
      const vectors: Float32Array[] = [];
      while (vectors.length < texts.length) {
        vectors.push(...(await encodeStored(texts.slice(vectors.length, vectors.length + TEXTS_PER_FILE))));
        onProgress({ task, done: vectors.length / texts.length });
      }
      return vectors;
    },
    dispose: encoder.dispose,
  };
}
