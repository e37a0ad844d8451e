// onnxruntime-node's install script downloads CUDA libraries on Linux x64. When that fails, npm removes the package,
// although its CPU runtime is whole. npm removes it only after every script has run, so this one keeps a copy.
// Plain JavaScript, because it runs on users' machines at install time.
import { copyFileSync, linkSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const kept = fileURLToPath(new URL("../kept-onnxruntime", import.meta.url));

/**
 * A hard link takes no room.
 * @param {string} from
 * @param {string} to
 * @returns {void}
 */
function linkOrCopy(from, to) {
  mkdirSync(dirname(to), { recursive: true });
  try {
    linkSync(from, to);
  } catch {
    copyFileSync(from, to);
  }
}

// Only npm removes the package, and only this platform has the download.
if (process.platform === "linux" && process.arch === "x64" && process.env.npm_config_user_agent?.startsWith("npm/")) {
  const source = dirname(createRequire(import.meta.url).resolve("onnxruntime-node/package.json"));
  const inside = (/** @type {string} */ folder) => readdirSync(join(source, folder)).map((name) => join(folder, name));
  const files = ["package.json", ...inside("dist"), ...inside("bin/napi-v6/linux/x64")];
  rmSync(kept, { recursive: true, force: true });
  for (const file of files) linkOrCopy(join(source, file), join(kept, file));
}
