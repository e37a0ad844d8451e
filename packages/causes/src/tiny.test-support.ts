import { mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseConversations } from "@kec/transcripts";
import { mergeSettings, trainModel } from "./index.js";

export const scratch = () => mkdtemp(join(tmpdir(), "kec-causes-"));
process.env.KEC_CACHE_DIR = await scratch();

export const TINY_ENCODER = fileURLToPath(new URL("../../transformer/fixtures/tiny-bert", import.meta.url));
export const LABELLED_FILE = fileURLToPath(new URL("../../../examples/labelled.jsonl", import.meta.url));
export const LABELLED = await parseConversations(await readFile(LABELLED_FILE, "utf8"));
export const TINY_SETTINGS = {
  preset: "mini",
  encoder: TINY_ENCODER,
  tune: 0,
  knowledge: "bundled",
  lookBack: 5,
  network: { width: 16, layers: 2, emotionWidth: 4, pairFeatureWidth: 4, dropout: 0, inputDropout: 0 },
  training: { epochs: 3, learningRate: 0.02 },
};

export async function trainTiny(settings = {}, options = {}) {
  const out = await scratch();
  const history = await trainModel({
    train: LABELLED,
    dev: LABELLED,
    out,
    settings: mergeSettings(TINY_SETTINGS, settings),
    ...options,
  });
  return { out, history };
}

/** Matches the same explanation, allowing for a rounding step in each probability. */
export function alike(value) {
  if (typeof value === "number" && value < 1.5) return { asymmetricMatch: (found) => Math.abs(found - value) < 1.5e-4 };
  if (Array.isArray(value)) return value.map(alike);
  return value instanceof Object
    ? Object.fromEntries(Object.entries(value).map(([key, field]) => [key, alike(field)]))
    : value;
}
