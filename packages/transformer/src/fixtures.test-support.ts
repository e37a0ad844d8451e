import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { NO_DROPOUT } from "@kec/nn";
import { compile } from "@kec/runtime";
import { expect, onTestFinished } from "vitest";
import { type Encoder, type EncoderWeights, encodePacked, type PackedTexts, packTexts } from "./index.js";

export function fixture(name: string): string {
  return fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
}

export function readFixture<T>(name: string): T {
  return JSON.parse(readFileSync(fixture(name), "utf8"));
}

/** A temporary copy of a fixture folder, with files replaced, or removed where the change is null. */
export function variantOf(name: string, changes: Record<string, string | Uint8Array | null>): string {
  const folder = mkdtempSync(join(tmpdir(), "kec-transformer-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(fixture(name), folder, { recursive: true });
  for (const [file, contents] of Object.entries(changes)) {
    if (contents === null) rmSync(join(folder, file));
    else writeFileSync(join(folder, file), contents);
  }
  return folder;
}

export function expectClose(actual: ArrayLike<number>, expected: ArrayLike<number>, tolerance: number): void {
  expect(actual.length).toBe(expected.length);
  const worst = Array.from(actual).reduce((most, value, at) => Math.max(most, Math.abs(value - expected[at])), 0);
  expect(worst).toBeLessThan(tolerance);
}

/** The states of all tokens, text after text. */
export async function hiddenStates({ config, weights }: Encoder, sequences: number[][]): Promise<number[]> {
  const packed = packTexts(sequences, config);
  const program = compile(
    (inputs: PackedTexts, constants: EncoderWeights) => encodePacked(constants, config, inputs, NO_DROPOUT),
    weights,
  );
  const { data } = await program.run(packed);
  await program.dispose();
  return sequences.flatMap(({ length }, text) => {
    const start = packed.owners.data.indexOf(text);
    return [...data.subarray(start * config.width, (start + length) * config.width)];
  });
}
