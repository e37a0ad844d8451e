// Every side has a process of its own, and they take turns, so that a busy moment of the machine falls on all alike.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { KecError } from "@kec/core-graph";
import { BENCH_PROGRAM, benchFolder } from "../folders.js";
import { type Contest, type Reply, type Side, timed } from "./contest.js";
import { installPython, installTransformersJs } from "./install.js";

export interface Launch {
  command: string[];
  cwd?: string;
  env: Record<string, string>;
}

export interface Run {
  /** The counted rounds. */
  replies: Reply[];
  /** Resident, on Linux only. */
  peakMegabytes?: number;
}

interface Entrant {
  ask(round: number): Promise<Reply>;
  peakMegabytes(): number | undefined;
  stop(): Promise<unknown>;
}

export function launchOf({ program }: Side, jobFile: string, threads: number, python?: string): Launch {
  const env = { KEC_THREADS: `${threads}`, ORT_DISABLE_TELEMETRY: "1" };
  if ("runner" in program) {
    return {
      command: [process.execPath, ...process.execArgv, BENCH_PROGRAM, "speed-runner", program.runner, jobFile],
      env: { ...env, KEC_DEVICE: "cpu", KEC_PRECISION: program.precision },
    };
  }
  const script = [benchFolder(`peers/${program.script}`), ...(program.args ?? []), jobFile];
  return program.script.endsWith(".py")
    ? { command: [python ?? installPython(), ...script], env: { ...env, HF_HUB_OFFLINE: "1" } }
    : { command: [process.execPath, ...script], cwd: installTransformersJs(), env };
}

function start({ command: [program, ...args], cwd, env }: Launch): Entrant {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  const failure = Promise.all([text(child.stderr), once(child, "close")]).then(([errors]) => errors, String);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  // A process that has died is reported by `ask`, with its own words.
  child.stdin.on("error", () => {});
  return {
    async ask(round: number): Promise<Reply> {
      child.stdin.write(`${round}\n`);
      const { value, done } = await lines.next();
      if (!done) return JSON.parse(value);
      throw new KecError("SIDE_FAILED", `${[program, ...args].join(" ")} stopped: ${(await failure).slice(-2000)}`);
    },
    // Not the process's own getrusage, whose peak on Linux starts from its parent's.
    peakMegabytes(): number | undefined {
      const status = `/proc/${child.pid}/status`;
      return existsSync(status) ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1]) / 1024 : undefined;
    },
    stop(): Promise<unknown> {
      child.kill();
      return failure;
    },
  };
}

async function askAnew(launch: Launch, round: number): Promise<[Reply, number | undefined]> {
  const entrant = start(launch);
  try {
    const { seconds, value } = await timed(() => entrant.ask(round));
    return [{ ...value, seconds }, entrant.peakMegabytes()];
  } finally {
    await entrant.stop();
  }
}

/** A run for each launch. */
export async function race(launches: Launch[], { job, cold }: Pick<Contest, "job" | "cold">): Promise<Run[]> {
  const entrants = cold ? [] : launches.map(start);
  const runs = launches.map((): Run => ({ replies: [] }));
  try {
    for (const round of job.rounds.keys()) {
      for (const [at, run] of runs.entries()) {
        const [reply, peak] = cold
          ? await askAnew(launches[at], round)
          : [await entrants[at].ask(round), entrants[at].peakMegabytes()];
        if (round > 0) run.replies.push(reply);
        run.peakMegabytes = peak && Math.max(peak, run.peakMegabytes ?? 0);
      }
    }
    return runs;
  } finally {
    await Promise.all(entrants.map(({ stop }) => stop()));
  }
}
