import { createHash, type Hash } from "node:crypto";
import { InputError, KecError, messageOf } from "@kec/core-graph";
import { writeFileAtomic } from "./atomic.js";

const LARGE_BYTES = 10_000_000;

export interface Download {
  url: string;
  headers?: Record<string, string>;
  bytes: number;
  /** In hex: a SHA-256, or the 40 digits of a Git blob id. */
  digest: string;
  /** The sentence that ends a failure's message. */
  remedy: string;
}

export function downloadError(url: string, error: unknown, remedy: string): KecError {
  // fetch says only "fetch failed", and keeps the reason in `cause`.
  const reason = (error instanceof Error && error.cause && messageOf(error.cause)) || messageOf(error);
  return new KecError("DOWNLOAD_FAILED", `Could not download ${url}: ${reason}. ${remedy}`, { cause: error });
}

function hashFor({ digest, bytes }: Download): Hash {
  return digest.length === 40 ? createHash("sha1").update(`blob ${bytes}\0`) : createHash("sha256");
}

async function* verifiedChunks(source: Download): AsyncGenerator<Uint8Array> {
  const response = await fetch(source.url, { headers: source.headers });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`the server answered ${response.status}`);
  }
  const hash = hashFor(source);
  let received = 0;
  for await (const chunk of response.body) {
    received += chunk.length;
    if (received > source.bytes) throw new Error(`it is longer than the expected ${source.bytes} bytes`);
    hash.update(chunk);
    yield chunk;
  }
  if (hash.digest("hex") !== source.digest) throw new Error("what arrived does not match its checksum");
}

/** Streams to `path`, which appears only once it is whole and verified, so processes may race for it. */
export async function download(source: Download, path: string): Promise<void> {
  if (source.bytes >= LARGE_BYTES) console.error(`Downloading ${source.url} (${Math.round(source.bytes / 1e6)} MB)`);
  try {
    await writeFileAtomic(path, verifiedChunks(source));
  } catch (error) {
    const isDiskFault = error instanceof InputError || (error instanceof Error && "syscall" in error);
    throw downloadError(
      source.url,
      error,
      isDiskFault ? "Set KEC_CACHE_DIR to a writable folder with room." : source.remedy,
    );
  }
}
