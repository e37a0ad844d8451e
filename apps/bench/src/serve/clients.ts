import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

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

/** Each client sends its next conversation as soon as its last is answered. */
export async function applyLoad(
  url: string,
  clients: number,
  seconds: number,
  bodyAt: (n: number) => string,
): Promise<Load> {
  const answers: Answer[] = [];
  const start = performance.now();
  const running = (): boolean => performance.now() - start < 1000 * seconds;
  let next = 0;

  async function client(): Promise<void> {
    while (running()) {
      const n = next++;
      answers[n] = await ask(`${url}/v1/explain`, bodyAt(n));
    }
  }

  async function watch(path: string, everyMs: number): Promise<Answer[]> {
    const samples: Answer[] = [];
    while (await setTimeout(everyMs).then(running)) samples.push(await ask(url + path));
    return samples;
  }

  const [health, metrics, elapsedMs] = await Promise.all([
    watch("/health", HEALTH_EVERY_MS),
    watch("/metrics", METRICS_EVERY_MS),
    Promise.all(Array.from({ length: clients }, client)).then(() => performance.now() - start),
  ]);
  return { answers, seconds: elapsedMs / 1000, health, metrics };
}
