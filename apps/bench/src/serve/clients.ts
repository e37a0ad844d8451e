import { fork } from "node:child_process";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { BENCH_PROGRAM } from "../folders.js";

const HEALTH_EVERY_MS = 50;
const METRICS_EVERY_MS = 500;
const TIMEOUT_MS = 60_000;

interface Answer {
  status?: number;
  body: string;
  milliseconds: number;
}

export interface Load {
  /** `answers[n]` answers `bodyAt(n)`. */
  answers: Answer[];
  seconds: number;
  health: Answer[];
  /** Prometheus pages, evenly spread over the run. */
  metrics: Answer[];
}

/** On node:http rather than fetch, which would take more of the cores that the server is measured on. */
async function ask(url: string, body?: string): Promise<Answer> {
  const start = performance.now();
  const options = { headers: { "content-type": "application/json" }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const asked = request(url, { method: body ? "POST" : "GET", ...options }).end(body);
  const [response] = (await once(asked, "response")) as [IncomingMessage];
  return { status: response.statusCode, body: await text(response), milliseconds: performance.now() - start };
}

export async function watch(url: string, everyMs: number, seconds: number): Promise<Answer[]> {
  const end = performance.now() + 1000 * seconds;
  const samples: Answer[] = [];
  while (await setTimeout(everyMs).then(() => performance.now() < end)) samples.push(await ask(url));
  return samples;
}

/** From a process of its own, since the clients' pauses for garbage collection would count as the server's. */
async function startHealthChecks(url: string, seconds: number): Promise<{ samples: Promise<Answer[]> }> {
  const child = fork(BENCH_PROGRAM, ["serve-watch", `${url}/health`, `${HEALTH_EVERY_MS}`, `${seconds}`]);
  await once(child, "message");
  return { samples: once(child, "message").then(([samples]) => samples) };
}

/** Each client sends its next conversation as soon as its last is answered. */
export async function applyLoad(
  url: string,
  clients: number,
  seconds: number,
  bodyAt: (n: number) => string,
): Promise<Load> {
  const answers: Answer[] = [];
  const { samples } = await startHealthChecks(url, seconds);
  const start = performance.now();
  const running = (): boolean => performance.now() - start < 1000 * seconds;
  let next = 0;

  async function client(): Promise<void> {
    while (running()) {
      const n = next++;
      answers[n] = await ask(`${url}/v1/explain`, bodyAt(n));
    }
  }

  const [health, metrics, elapsedMs] = await Promise.all([
    samples,
    watch(`${url}/metrics`, METRICS_EVERY_MS, seconds),
    Promise.all(Array.from({ length: clients }, client)).then(() => performance.now() - start),
  ]);
  return { answers, seconds: elapsedMs / 1000, health, metrics };
}
