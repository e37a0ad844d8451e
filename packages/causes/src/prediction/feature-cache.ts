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

interface Shelf {
  folder: string;
  /** By the hash of a text: its shard's path, without the ending, and its row there. */
  places: Map<string, { stem: string; row: number }>;
}

/** Here and in `readStored`, a damaged shard is as good as a missing one. */
async function openShelf(model: Encoding): Promise<Shelf> {
  const shelf: Shelf = { folder: await folderOf(model), places: new Map() };
  for (const name of (await readdir(shelf.folder)).filter((file) => file.endsWith(".json"))) {
    const stem = join(shelf.folder, name.slice(0, -".json".length));
    const hashes = await readJsonFile(`${stem}.json`, z.array(z.string())).catch(() => []);
    for (const [row, hash] of hashes.entries()) shelf.places.set(hash, { stem, row });
  }
  return shelf;
}

async function readStored({ places }: Shelf, hashes: Iterable<string>): Promise<Map<string, Float32Array>> {
  const rowsByShard = new Map<string, Map<string, number>>();
  for (const hash of hashes) {
    const place = places.get(hash);
    if (place) rowsByShard.set(place.stem, (rowsByShard.get(place.stem) ?? new Map()).set(hash, place.row));
  }
  const found = new Map<string, Float32Array>();
  for (const [stem, rows] of rowsByShard) {
    const vectors = (await readWeights(`${stem}.safetensors`).catch(() => undefined))?.get("vectors");
    if (vectors) for (const [hash, row] of rows) found.set(hash, rowAt(vectors, row));
  }
  return found;
}

/** Also keeps in memory every vector that it has given, even after `dispose`. */
export function cachedVectors(model: Encoding, onProgress?: (progress: Progress) => void): Vectors {
  const textEncoder = openTextEncoder(model);
  let opening: Promise<Shelf> | undefined;

  async function readOrEncode(texts: Tokens[]): Promise<Float32Array[]> {
    opening ??= openShelf(model);
    const shelf = await opening;
    const wanted = new Map(texts.map((tokens) => [digest(keyOf(tokens)), tokens]));
    const known = await readStored(shelf, wanted.keys());
    const shards = chunks(
      [...wanted].filter(([hash]) => !known.has(hash)),
      TEXTS_PER_SHARD,
    );
    for (const [at, shard] of shards.entries()) {
      const hashes = shard.map(([hash]) => hash);
      const vectors = await textEncoder.encode(shard.map(([, tokens]) => tokens));
      const stem = join(shelf.folder, digest(hashes.join()));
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
