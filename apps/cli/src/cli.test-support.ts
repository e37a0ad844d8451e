import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Starts the command from source. `done` gives its exit code and output. */
export function startKec(args, input = "") {
  let child;
  const done = new Promise((resolve) => {
    child = execFile(
      process.execPath,
      ["--import", "tsx", "apps/cli/src/bin.ts", ...args],
      { cwd: ROOT, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  child.stdin.on("error", () => {}).end(input);
  return { child, done };
}

export const kec = (...args) => startKec(args).done;

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
