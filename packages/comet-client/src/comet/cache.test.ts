import { readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, temporaryFolder } from "../folder.test-support.js";
import { privateCache } from "./cache.js";

async function cacheWithEntry() {
  const folder = join(await temporaryFolder(), "comet");
  const cache = privateCache<string[]>(folder);
  await cache.write(["model", "my diagnosis"], ["hears the diagnosis"]);
  return { folder, cache, file: (await filesUnder(folder))[0] };
}

test("an entry is found by its whole key, and by no other", async () => {
  const { folder } = await cacheWithEntry();
  expect(await privateCache(folder).read(["model", "my diagnosis"])).toEqual(["hears the diagnosis"]);
  expect(await privateCache(folder).read(["model m", "y diagnosis"])).toBeUndefined();
});

test("neither the key nor the value is on disk in plain text", async () => {
  const { file } = await cacheWithEntry();
  expect(file + (await readFile(file, "latin1"))).not.toContain("diagnosis");
});

test.skipIf(process.platform === "win32")("only the owner has access", async () => {
  const { folder, file } = await cacheWithEntry();
  for (const path of [folder, dirname(file), file]) expect((await stat(path)).mode & 0o077).toBe(0);
});

test("a file cut at any byte, or changed in one, is a miss that the next write mends", async () => {
  const { cache, file } = await cacheWithEntry();
  const whole = await readFile(file);
  for (const at of whole.keys()) {
    for (const damaged of [whole.subarray(0, at), whole.with(at, whole[at] ^ 1)]) {
      await writeFile(file, damaged);
      expect(await cache.read(["model", "my diagnosis"])).toBeUndefined();
    }
  }
  await cache.write(["model", "my diagnosis"], ["worries"]);
  expect(await cache.read(["model", "my diagnosis"])).toEqual(["worries"]);
});

test("a folder that cannot be written is named, with the remedy", async () => {
  const { file } = await cacheWithEntry();
  await expect(privateCache(file).write("key", 1)).rejects.toThrow(/KEC_CACHE_DIR/);
});
