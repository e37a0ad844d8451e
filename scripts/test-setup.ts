import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the test run a temporary folder of its own, and removes it afterwards. */
export default function setUp(): () => void {
  const folder = mkdtempSync(join(tmpdir(), "kec-tests-"));
  for (const variable of ["TMPDIR", "TEMP"]) process.env[variable] = folder;
  return (): void => rmSync(folder, { recursive: true, force: true });
}
