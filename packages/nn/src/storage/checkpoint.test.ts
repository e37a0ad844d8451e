import { mkdtemp, readFile, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom } from "@kec/core-graph";
import { expect, test } from "vitest";
import { z } from "zod";
import {
  decodeElements,
  initLinear,
  randomInitialiser,
  readCheckpointConfig,
  readCheckpointWeights,
  SHAPES_ONLY,
  saveCheckpoint,
} from "../index.js";

const FORMAT = { name: "toy", version: 1, schema: z.object({ width: z.int() }) };
const model = (init, width) => ({ layers: [initLinear(init, width, width)] });
const WEIGHTS = model(randomInitialiser(createRandom(0)), 64);

async function saved(options) {
  const folder = await mkdtemp(join(tmpdir(), "kec-checkpoint-"));
  await saveCheckpoint(folder, FORMAT, { width: 64 }, WEIGHTS, options);
  return folder;
}

async function load(folder) {
  const { width } = await readCheckpointConfig(folder, FORMAT);
  return readCheckpointWeights(folder, model(SHAPES_ONLY, width));
}

test("weights come back exactly", async () => {
  expect(await load(await saved())).toEqual(WEIGHTS);
});

test("quantised weights take about a quarter of the room, and come back within half a level", async () => {
  const folder = await saved({ quantised: true });
  expect((await readFile(join(folder, "weights.safetensors"))).length).toBeLessThan(64 * 64 * 1.25);
  const { data } = (await load(folder)).layers[0].weight;
  const errors = Array.from(data, (value, at) => Math.abs(value - WEIGHTS.layers[0].weight.data[at]));
  expect(Math.max(...errors)).toBeLessThan(1 / 8 / 127 / 2);
});

const setConfig = (config) => (folder) =>
  writeFile(join(folder, "config.json"), JSON.stringify({ format: "toy", version: 1, width: 64, ...config }));

async function flipLastByte(folder) {
  const path = join(folder, "weights.safetensors");
  const bytes = await readFile(path);
  bytes[bytes.length - 1] ^= 1;
  await writeFile(path, bytes);
}

test.each([
  ["a flipped bit", flipLastByte, /weights.safetensors: .*checksum/],
  ["a cut file", (folder) => truncate(join(folder, "weights.safetensors"), 1000), /cut short/],
  [
    "another kind of file",
    (folder) => writeFile(join(folder, "weights.safetensors"), "version https://git-lfs"),
    /not a safetensors file/,
  ],
  ["missing weights", (folder) => rm(join(folder, "weights.safetensors")), /file is missing/],
  ["a missing config", (folder) => rm(join(folder, "config.json")), /has no config.json/],
  ["another width", setConfig({ width: 8 }), /layers.0.weight has shape \[64,64\] instead of \[8,8\]/],
  ["a later version", setConfig({ version: 2 }), /version is 2.*Upgrade/],
  ["another format", setConfig({ format: "other" }), /a "other" model/],
])("%s is named", async (_, damage, message) => {
  const folder = await saved();
  await damage(folder);
  await expect(load(folder)).rejects.toThrow(message);
});

test("missing and unexpected tensors are named", async () => {
  const template = { layers: [{ weight: SHAPES_ONLY.constant([64, 64], 0), gain: SHAPES_ONLY.constant([1], 0) }] };
  await expect(readCheckpointWeights(await saved(), template)).rejects.toThrow(
    "layers.0.gain is missing; layers.0.bias is unexpected",
  );
});

test("half-precision floats are widened", () => {
  expect([...decodeElements("F16", Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x7c00).buffer)]).toEqual([
    1,
    -2.5,
    2 ** -24,
    Infinity,
  ]);
  expect([...decodeElements("BF16", Uint16Array.of(0x3f80, 0xc020).buffer)]).toEqual([1, -2.5]);
});
