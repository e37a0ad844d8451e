// Each finished run leaves one small JSON file, from which the docs' tables are rendered.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeFileAtomic } from "@kec/assets";

export async function readResult<Result>(folder: string, name: string): Promise<Result | undefined> {
  const path = join(folder, `${name}.json`);
  return existsSync(path) ? JSON.parse(await readFile(path, "utf8")) : undefined;
}

export function writeResult(folder: string, name: string, result: object): Promise<void> {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toPrecision(6)) : value;
  return writeFileAtomic(join(folder, `${name}.json`), `${JSON.stringify(result, rounded, 2)}\n`);
}

export function markdownTable(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
