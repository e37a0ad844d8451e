// A process rather than a thread: a crash in native code, or running out of memory, must not take the parent along.
import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { KecError } from "@kec/core-graph";
import { MODEL_PROCESS } from "../paths.js";
import type { Order, Outcome, Reply } from "./messages.js";

export interface ModelProcess {
  readonly pid?: number;
  /** As of its last reply. */
  residentBytes: number;
  /** Resolves, with the signal or exit code, when the process has ended. */
  readonly ended: Promise<string>;
  /** One order at a time. It rejects only if the process ends first. */
  ask(order: Order): Promise<Outcome[]>;
  stop(): Promise<unknown>;
}

export function forkModelProcess(threads: number): ModelProcess {
  const child = fork(fileURLToPath(MODEL_PROCESS), {
    // Source needs the parent's TypeScript loader. The build needs no flags, and --eval would rerun the parent's code.
    execArgv: MODEL_PROCESS.pathname.endsWith(".ts") ? process.execArgv : [],
    env: { KEC_THREADS: String(threads), ...process.env },
    // Whatever a dying process prints may quote a conversation.
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
  });
  let asker: { resolve(outcomes: Outcome[]): void; reject(error: KecError): void } | undefined;
  const ended = new Promise<string>((resolve) => {
    child.on("exit", (code, signal) => resolve(signal ?? `exit code ${code}`));
    child.on("error", (error: NodeJS.ErrnoException) => child.pid === undefined && resolve(String(error.code)));
  });
  void ended.then((reason) =>
    asker?.reject(
      new KecError("WORKER_STOPPED", `The model's process stopped (${reason}). It may be short of memory.`),
    ),
  );
  const handle: ModelProcess = {
    pid: child.pid,
    residentBytes: 0,
    ended,
    ask: (order) =>
      new Promise((resolve, reject) => {
        asker = { resolve, reject };
        child.send(order);
      }),
    stop() {
      child.kill("SIGKILL");
      return ended;
    },
  };
  child.on("message", ({ outcomes, residentBytes }: Reply) => {
    handle.residentBytes = residentBytes;
    asker?.resolve(outcomes);
  });
  return handle;
}
