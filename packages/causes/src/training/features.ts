// A frozen encoder's vectors, computed once and kept on disk for later runs.

import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { cacheDirectory } from "@kec/assets";
import { chunks } from "@kec/core-graph";
import { type Progress, readWeights, writeSafetensors } from "@kec/nn";
import { floats, type Host } from "@kec/runtime";
import { createTextEncoder } from "@kec/transformer";
import type { Model, Scaling } from "../model/model.js";
import { checksumOf } from "../model/storage.js";
import { keyOf, rowAt, stackRows, type Tokens } from "../text/table.js";

/** A killed run loses one shard at most. */
const TEXTS_PER_SHARD = 1024;

export type Features = ReadonlyMap<string, Float32Array>;

/** Each group is cached apart from the others, so that runs which differ only in knowledge share their turns. */
export async function extractFeatures(
  { encoder, architecture }: Pick<Model, "encoder" | "architecture">,
  groups: Tokens[][],
  onProgress?: (progress: Progress) => void,
): Promise<Features> {
  const shards = groups.flatMap((group) => {
    const distinct = [...new Map(group.map((tokens) => [keyOf(tokens), tokens])).values()];
    return chunks(distinct, TEXTS_PER_SHARD);
  });
  const folder = join(cacheDirectory(), "features");
  // Much of a text can be recovered from its vector.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const textEncoder = createTextEncoder(encoder, architecture.pooling);
  const features = new Map<string, Float32Array>();
  try {
    for (const [at, texts] of shards.entries()) {
      const name = createHash("sha256")
        .update(JSON.stringify([checksumOf(encoder), encoder.config, architecture.pooling, texts]))
        .digest("hex");
      const path = join(folder, `${name}.safetensors`);
      // A damaged shard is as good as a missing one.
      let vectors = (await readWeights(path).catch(() => undefined))?.get("vectors");
      if (!vectors) {
        vectors = stackRows(await textEncoder.encode(texts), "texts");
        await writeSafetensors(path, new Map([["vectors", vectors]]));
      }
      for (const [row, tokens] of texts.entries()) features.set(keyOf(tokens), rowAt(vectors, row));
      onProgress?.({ task: "encoding", done: (at + 1) / shards.length });
    }
  } finally {
    await textEncoder.dispose();
  }
  return features;
}

export function featuresOf(features: Features, texts: readonly Tokens[]): Float32Array[] {
  return texts.map((tokens) => features.get(keyOf(tokens)) as Float32Array);
}

/** Keeps a dimension that barely varies in training from exploding on new text. */
const LEAST_VARIANCE = 1e-3;

export function fitScaling(vectors: readonly Float32Array[]): Host<Scaling> {
  const average = (term: (value: number, at: number) => number): Float64Array => {
    const means = new Float64Array(vectors[0].length);
    for (const vector of vectors)
      for (let at = 0; at < means.length; at++) means[at] += term(vector[at], at) / vectors.length;
    return means;
  };
  const mean = average((value) => value);
  const variance = average((value, at) => (value - mean[at]) ** 2);
  return { mean: floats(mean), scale: floats(variance.map((value) => 1 / Math.sqrt(value + LEAST_VARIANCE))) };
}
