// Peers are installed on first use, into kec's cache.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheDirectory } from "@kec/assets";
import { benchFolder } from "../folders.js";

const TRANSFORMERS_JS = "@huggingface/transformers@4.3.2";

/** Other `versions` get another folder. An installation that was cut short is run again. */
function installOnce(name: string, versions: string, commands: (folder: string) => string[][]): string {
  const hash = createHash("sha256").update(versions).digest("hex").slice(0, 8);
  const folder = join(cacheDirectory(), "peers", `${name}-${hash}`);
  const stamp = join(folder, "installed");
  if (existsSync(stamp)) return folder;
  console.error(`Installing the ${name} peer into ${folder}`);
  mkdirSync(folder, { recursive: true });
  for (const [program, ...args] of commands(folder)) execFileSync(program, args, { stdio: ["ignore", 2, 2] });
  writeFileSync(stamp, versions);
  return folder;
}

/** Returns the interpreter. */
export function installPython(): string {
  const requirements = benchFolder("peers/requirements.txt");
  const python = (folder: string): string => join(folder, "bin", "python");
  return python(
    installOnce("python", readFileSync(requirements, "utf8"), (folder) => [
      ["python3", "-m", "venv", folder],
      [python(folder), "-m", "pip", "install", "--requirement", requirements],
    ]),
  );
}

/** Returns the folder. Its ONNX Runtime's install script would only download CUDA libraries. */
export function installTransformersJs(): string {
  return installOnce("transformers-js", TRANSFORMERS_JS, (folder) => [
    ["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", TRANSFORMERS_JS],
  ]);
}
