// Installs and builds whatever is out of date, then runs one of the workspace's commands.
// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
/** @type {Record<string, string>} */
const APPS = { kec: "apps/cli", "kec-bench": "apps/bench" };
const environment = {
  ...process.env,
  PATH: `${join(root, "node_modules", ".bin")}${delimiter}${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: "1",
  npm_config_loglevel: "warn",
};

/**
 * @param {string[]} command
 * @param {import("node:child_process").StdioOptions} stdio
 * @returns {void}
 */
function runOrExit([program, ...args], stdio) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env: environment,
    stdio,
    shell: process.platform === "win32",
  });
  if (status === 0) return;
  console.error(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : "; see above."}`);
  process.exit(status ?? 1);
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(`${path}:${statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs}\n`);
  return hash.digest("hex");
}

/**
 * Runs a set-up step unless its files are as they were when it last succeeded.
 * @param {string} name
 * @param {string[]} paths
 * @param {string[]} command
 * @returns {void}
 */
function ensure(name, paths, command) {
  const stamp = join(root, "node_modules", `.kec-${name}`);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(paths)) return;
  console.error(`Setting up: ${name}`);
  // Stdin and stdout belong to the command that follows.
  runOrExit(command, ["ignore", 2, 2]);
  writeFileSync(stamp, fingerprint(paths));
}

/**
 * @param {string} folder
 * @param {boolean} recursive
 * @returns {string[]}
 */
function list(folder, recursive) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive, encoding: "utf8" }).map((name) => join(folder, name));
}

const workspaces = ["packages", "models", "apps"]
  .flatMap((group) => list(group, false))
  .filter((folder) => existsSync(join(root, folder, "package.json")));
const manifests = ["package.json", "pnpm-lock.yaml", ...workspaces.map((folder) => join(folder, "package.json"))];
const sources = workspaces.flatMap((folder) => [join(folder, "dist"), ...list(join(folder, "src"), true)]);
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

ensure("install", manifests, ["npx", "--yes", packageManager, "install", "--config.confirmModulesPurge=false"]);
ensure("build", [...manifests, "tsup.config.ts", ...sources], ["turbo", "run", "build", "--output-logs=errors-only"]);

const [command, ...args] = process.argv.slice(2);
if (command in APPS) {
  // npm moves to the repository's root, but users' paths are relative to where they typed.
  process.chdir(process.env.INIT_CWD ?? ".");
  const bin = join(root, APPS[command], "dist", "bin.js");
  process.argv = [process.execPath, bin, ...args];
  await import(pathToFileURL(bin).href);
} else {
  runOrExit([command, ...args], "inherit");
}
