// What a run keeps beside its checkpoint so that it can resume: training.json, and until the end its optimiser state.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { readJsonFile, writeFileAtomic } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import { namedArrays } from "@kec/runtime";
import { z } from "zod";
import { readSafetensors, writeSafetensors } from "../storage/safetensors.js";
import { fillWeights } from "../storage/weights.js";
import { requireFloat32 } from "./settings.js";

const RECORD = "training.json";
const STATE = "training-state.safetensors";

export interface EpochReport {
  /** From 1. */
  epoch: number;
  /** The mean over the epoch's batches. */
  loss: number;
  /** Whether its score is the highest so far. */
  best: boolean;
  seconds: number;
  score: number;
  [metric: string]: number | boolean;
}

/** How far a run has come. */
export interface Position {
  history: EpochReport[];
  updates: number;
  /** These three count within the epoch in progress. */
  batches: number;
  lossSum: number;
  seconds: number;
}

export interface RunFolder {
  readonly path: string;
  /** Every epoch's report, if the run has already ended. */
  readonly finished?: EpochReport[];
  /** Overwrites the arrays of `state` with the saved ones, if there are any. */
  restore(state: unknown): Promise<Position | undefined>;
  save(state: unknown, position: Position): Promise<void>;
  finish(history: EpochReport[]): Promise<void>;
}

/**
 * Claims a new or empty folder for a run, or reopens it for the same one. Anything else is refused, untouched.
 * `identity` is any JSON that determines the run, such as its settings and data. Only its hash is stored.
 */
export async function openRunFolder(path: string, identity: unknown): Promise<RunFolder> {
  requireFloat32();
  const fingerprint = createHash("sha256").update(JSON.stringify(identity)).digest("hex");
  const [recordPath, statePath] = [join(path, RECORD), join(path, STATE)];
  const writeRecord = (history?: EpochReport[]): Promise<void> =>
    writeFileAtomic(recordPath, `${JSON.stringify({ fingerprint, history }, null, 2)}\n`);

  if (!existsSync(recordPath)) {
    const contents = existsSync(path) ? await readdir(path).catch(() => [path]) : [];
    if (contents.some((name) => !name.startsWith("."))) {
      throw new InputError("OUTPUT_EXISTS", `${path} already holds other data. Choose a new or empty folder.`);
    }
    await writeRecord();
  }
  const record = await readJsonFile(
    recordPath,
    z.object({ fingerprint: z.string(), history: z.array(z.custom<EpochReport>()).optional() }),
  );
  if (record.fingerprint !== fingerprint) {
    throw new InputError(
      "OTHER_RUN",
      `${path} holds a run with other settings or data. Repeat its command to resume it, or choose a new folder.`,
    );
  }

  return {
    path,
    finished: record.history,
    async restore(state: unknown): Promise<Position | undefined> {
      if (!existsSync(statePath)) return undefined;
      const { tensors, metadata } = await readSafetensors(statePath);
      const saved = namedArrays(fillWeights(state, tensors as ReturnType<typeof namedArrays>, statePath));
      for (const [name, { data }] of namedArrays(state)) data.set(saved.get(name)?.data ?? []);
      return JSON.parse(metadata.position);
    },
    save: (state: unknown, position: Position): Promise<void> =>
      writeSafetensors(statePath, namedArrays(state), { position: JSON.stringify(position) }),
    async finish(history: EpochReport[]): Promise<void> {
      await writeRecord(history);
      // A kill in the middle of a save leaves a hidden, partial copy, which can be gigabytes.
      const partial = (await readdir(path)).filter((name) => /^\..+\.safetensors\..+\.tmp$/.test(name));
      for (const name of [STATE, ...partial]) await rm(join(path, name), { force: true });
    },
  };
}
