import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, vi } from "vitest";

export { alike, LABELLED, scratch, trainTiny } from "../../../packages/causes/src/tiny.test-support.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
/** With KEC_TEST_BUILD set, `kec` is the built command rather than its source. */
const BUILT = Boolean(process.env.KEC_TEST_BUILD);
const FROM_SOURCE = ["--import", path("../../../node_modules/tsx/dist/loader.mjs")];

// For the model processes of a server that runs inside a test.
process.execArgv = FROM_SOURCE;
process.env.TSX_TSCONFIG_PATH = path("../../../tsconfig.json");
process.env.KEC_THREADS = "1";

export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 25 });
export const findProgram = (name) => spawnSync("which", [name], { encoding: "utf8" }).stdout?.trim() || undefined;

/** Starts a program in a process group of its own. */
export function start(program, args, env = {}) {
  const child = spawn(program, args, { detached: true, env: { ...process.env, ...env } });
  const run = {
    child,
    stdout: "",
    stderr: "",
    code: once(child, "close").then(([code, signal]) => code ?? signal),
    signalGroup: (signal) => process.kill(-child.pid, signal),
    async says(pattern) {
      await eventually(() => expect(run.stdout + run.stderr).toMatch(pattern));
      return pattern.exec(run.stdout + run.stderr);
    },
    kill() {
      if (child.exitCode === null && child.signalCode === null) run.signalGroup("SIGKILL");
      return run.code;
    },
  };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (run[name] += text));
  child.stdin.on("error", () => {});
  return run;
}

export function kec(args, env) {
  const entry = BUILT ? [path("../../cli/bin.js")] : [...FROM_SOURCE, path("../../cli/src/bin.ts")];
  return start(process.execPath, [...entry, ...args], env);
}

export async function post(url, body, { headers, signal } = {}) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" || body instanceof Buffer ? body : JSON.stringify(body),
    signal,
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** The first group of `pattern` in a server's metrics, as a number. */
export async function metric(url, pattern, headers) {
  return Number(pattern.exec(await (await fetch(`${url}/metrics`, { headers })).text())?.[1]);
}
export const WORKER_PID = /pid="(\d+)"/;
export const WAITING = /^kec_waiting_requests (\d+)/m;
export const BATCHES = /^kec_batch_requests_count (\d+)/m;
