// A frozen encoder's vectors, computed once and kept on disk. Each shard has its vectors and a list of its texts' hashes.
import { createHash } from "node:crypto";
import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { cacheDirectory, readJsonFile, writeFileAtomic } from "@kec/assets";
import { chunks } from "@kec/core-graph";
import { type Progress, readWeights, writeSafetensors } from "@kec/nn";
import { z } from "zod";
import { memoiseBatches } from "../memoise.js";
import { type Encoding, openerOf, openTextEncoder } from "../model/encoding.js";
import { checksumOf } from "../model/storage.js";
import { keyOf, rowAt, stackRows, type Tokens } from "../text/table.js";
import type { Vectors } from "./vectors.js";

/** A killed run loses one shard at most. */
const TEXTS_PER_SHARD = 1024;

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}

async function folderOf(model: Encoding): Promise<string> {
  const { encoder, adapters, architecture } = model;
  const identity = [checksumOf(encoder.weights), checksumOf(adapters), encoder.config, architecture.pooling];
  const folder = join(cacheDirectory(), "features", digest(JSON.stringify([...identity, openerOf(model)])));
  // Much of a text can be recovered from its vector.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return folder;
}

async function readShard(stem: string, wanted: ReadonlyMap<string, unknown>): Promise<[string, Float32Array][]> {
  const hashes = await readJsonFile(`${stem}.json`, z.array(z.string()));
  const vectors = hashes.some((hash) => wanted.has(hash)) && (await readWeights(`${stem}.safetensors`)).get("vectors");
  return vectors ? hashes.flatMap((hash, row) => (wanted.has(hash) ? [[hash, rowAt(vectors, row)]] : [])) : [];
}

/** Also keeps in memory every vector that it has given. */
export function cachedVectors(model: Encoding, onProgress?: (progress: Progress) => void): Vectors {
  const textEncoder = openTextEncoder(model);

  async function readOrEncode(texts: Tokens[]): Promise<Float32Array[]> {
    const wanted = new Map(texts.map((tokens) => [digest(keyOf(tokens)), tokens]));
    const known = new Map<string, Float32Array>();
    const folder = await folderOf(model);
    for (const name of await readdir(folder)) {
      if (!name.endsWith(".json")) continue;
      // A damaged shard is as good as a missing one.
      const found = await readShard(join(folder, name.slice(0, -".json".length)), wanted).catch(() => []);
      for (const [hash, vector] of found) known.set(hash, vector);
    }
    const shards = chunks(
      [...wanted].filter(([hash]) => !known.has(hash)),
      TEXTS_PER_SHARD,
    );
    for (const [at, shard] of shards.entries()) {
      const hashes = shard.map(([hash]) => hash);
      const vectors = await textEncoder.encode(shard.map(([, tokens]) => tokens));
      const stem = join(folder, digest(hashes.join()));
      await writeSafetensors(`${stem}.safetensors`, new Map([["vectors", stackRows(vectors, "texts")]]));
      await writeFileAtomic(`${stem}.json`, JSON.stringify(hashes));
      for (const [row, hash] of hashes.entries()) known.set(hash, vectors[row]);
      onProgress?.({ task: "encoding", done: (at + 1) / shards.length });
    }
    return [...wanted.keys()].map((hash) => known.get(hash) as Float32Array);
  }

  return {
    of: memoiseBatches(keyOf, readOrEncode, Number.POSITIVE_INFINITY),
    dispose: (): Promise<void> => textEncoder.dispose(),
  };
}
