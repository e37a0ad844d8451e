// kec's end of a race: a round's number comes in on stdin, and a JSON line goes out.
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { printJson } from "@kec/cli";
import type { Runner } from "./contest.js";

/** Loaded on demand, so that a runner's start and memory are its own. */
const RUNNERS: Record<string, () => Promise<(job: never) => Promise<Runner>>> = {
  predict: async () => (await import("./contests/predict.js")).startPredicting,
  mini: async () => (await import("./contests/predict.js")).startMini,
  finetune: async () => (await import("./contests/finetune.js")).startFinetuning,
  network: async () => (await import("./contests/network.js")).startNetwork,
  encode: async () => (await import("./contests/encode.js")).startEncoding,
  generate: async () => (await import("./contests/generate.js")).startGenerating,
};

export async function serveRounds(name: string, jobFile: string): Promise<void> {
  const start = await RUNNERS[name]();
  const run = await start(JSON.parse(await readFile(jobFile, "utf8")) as never);
  try {
    for await (const line of createInterface(process.stdin)) await printJson(await run(Number(line)));
  } finally {
    // An open stdin would keep a failed runner alive.
    process.stdin.destroy();
  }
}
