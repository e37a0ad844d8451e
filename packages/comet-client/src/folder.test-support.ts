import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), "kec-knowledge-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function filesUnder(folder: string) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}
