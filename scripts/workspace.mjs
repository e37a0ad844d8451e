// Installs and builds whatever is out of date. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const environment = {
  ...process.env,
  PATH: `${join(root, "node_modules", ".bin")}${delimiter}${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: "1",
  npm_config_loglevel: "warn",
  // npm hands these down when it installs from a git URL, and pnpm would obey them.
  npm_config_force: undefined,
  npm_config_global: undefined,
};

/**
 * @param {string[]} command
 * @param {import("node:child_process").StdioOptions} stdio
 * @returns {void}
 */
export function runOrExit([program, ...args], stdio) {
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

/**
 * @param {string} folder
 * @returns {{ name: string, private?: boolean, files: string[], packageManager: string }}
 */
export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
}

const workspaces = ["packages", "models", "apps"]
  .flatMap((group) => list(group, false))
  .filter((folder) => existsSync(join(root, folder, "package.json")));
const manifests = ["package.json", "pnpm-lock.yaml", ...workspaces.map((folder) => join(folder, "package.json"))];
const sources = workspaces.flatMap((folder) => ["src", "page"].flatMap((name) => list(join(folder, name), true)));

/** The folders of the packages that users install. */
export const published = workspaces.filter((folder) => !manifestOf(folder).private);

/** @returns {void} */
export function ensureBuild() {
  const { packageManager } = manifestOf(".");
  ensure("install", manifests, ["npx", "--yes", packageManager, "install", "--config.confirmModulesPurge=false"]);
  const paths = [...manifests, "tsup.config.ts", ...sources, ...workspaces.map((folder) => join(folder, "dist"))];
  ensure("build", paths, ["turbo", "run", "build", "--output-logs=errors-only"]);
}

/** @returns {void} */
export function ensureDeclarations() {
  const paths = [...manifests, ...sources, ...published.map((folder) => join(folder, "types"))];
  ensure("declarations", paths, ["tsx", "scripts/declarations.ts"]);
}
