// Sets the workspace up, then runs one of its commands.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBuild, root, runOrExit } from "./workspace.mjs";

/** @type {Record<string, string>} */
const APPS = { kec: "apps/cli", "kec-bench": "apps/bench" };

ensureBuild();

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
