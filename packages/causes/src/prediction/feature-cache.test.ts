import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadEncoder } from "@kec/transformer";
import { afterEach, expect, test, vi } from "vitest";
import { scratch, TINY_ENCODER } from "../tiny.test-support.js";
import { cachedVectors } from "./feature-cache.js";

afterEach(() => vi.unstubAllEnvs());

test.each([".json", ".safetensors"])("stored vectors are reused, unless their %s file is damaged", async (ending) => {
  const cache = await scratch();
  vi.stubEnv("KEC_CACHE_DIR", cache);
  const encoder = await loadEncoder(TINY_ENCODER);
  const texts = ["I lost it.", "Oh no!", "Thanks."].map((text) => encoder.tokenizer.encode(text));
  async function read(wanted) {
    const onProgress = vi.fn();
    const vectors = cachedVectors(
      { encoder, adapters: [], architecture: { pooling: "max", passageTokens: 0 } },
      onProgress,
    );
    return { vectors: await vectors.of(wanted).finally(vectors.dispose), encoded: onProgress.mock.calls.length > 0 };
  }
  const { vectors } = await read(texts);
  expect(await read([texts[2], texts[0]])).toEqual({ vectors: [vectors[2], vectors[0]], encoded: false });

  const file = (await readdir(cache, { recursive: true })).find((name) => name.endsWith(ending));
  await writeFile(join(cache, file), "torn");
  expect(await read(texts)).toEqual({ vectors, encoded: true });
  expect(await read(texts)).toEqual({ vectors, encoded: false });
});
