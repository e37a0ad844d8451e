// Loads a server, then gives kec explain the very same conversations: its output checks every answer, and sets the pace.
import { availableParallelism } from "node:os";
import { loadCorpus } from "@kec/reccon-data";
import { runKec, serve } from "../kec.js";
import { type Agreement, agreementOf } from "./agreement.js";
import { applyLoad } from "./clients.js";

const LEAST_THROUGHPUT = 0.8;
const SLOWEST_HEALTH_MS = 50;
/** From the second quarter of the run to the last. In the first, caches and arenas fill. */
const MOST_GROWTH = 1.1;

export interface LoadSettings {
  clients: number;
  seconds: number;
  model: string;
}

export interface LoadResult extends LoadSettings {
  cores: number;
  answers: Record<Agreement, number>;
  turnsPerSecond: { server: number; cli: number; ratio: number };
  requestMs: { median: number; p99: number };
  healthMs: { checks: number; median: number; p99: number; max: number };
  meanBatch: number;
  /** The median for each quarter of the run, all processes together. */
  residentMegabytes: number[];
  holds: Record<"answers" | "noCrash" | "throughput" | "memory" | "health", boolean>;
}

function quantile(values: number[], share: number): number {
  return Math.round(10 * values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]) / 10;
}

/** The sum of a Prometheus page's samples whose names end so. */
function total(page: string, name: string): number {
  const samples = page.matchAll(new RegExp(`^\\w*${name}\\S* (\\S+)$`, "gm"));
  return [...samples].reduce((sum, [, value]) => sum + Number(value), 0);
}

export async function loadTest({ clients, seconds, model }: LoadSettings): Promise<LoadResult> {
  const corpus = await loadCorpus("dailydialog", "train");
  const turnsAt = (n: number): object[] =>
    corpus[n % corpus.length].turns.map(({ speaker, text }) => ({ speaker, text }));
  const bodyAt = (n: number): string => JSON.stringify({ id: String(n), turns: turnsAt(n) });

  const server = await serve(model);
  const load = await applyLoad(server.url, clients, seconds, bodyAt).finally(server.stop);
  const bodies = load.answers.map((_, n) => bodyAt(n));
  const command = ["explain", "-", "--json", "--model", model];
  const startUp = await runKec(command, bodies[0]);
  const cli = await runKec(command, bodies.join("\n"));

  const answers = { identical: 0, rounding: 0, wrong: 0 };
  for (const [n, { body }] of load.answers.entries()) answers[agreementOf(body, cli.lines[n])]++;
  const turns = bodies.reduce((sum, _, n) => sum + turnsAt(n).length, 0);
  const cliSeconds = cli.seconds - startUp.seconds;
  const ratio = cliSeconds / load.seconds;
  const [requests, health] = [load.answers, load.health].map((all) => all.map(({ milliseconds }) => milliseconds));
  const pages = load.metrics.map(({ body }) => body);
  const last = pages[pages.length - 1];
  const residentMegabytes = [0, 1, 2, 3].map((quarter) => {
    const own = pages.filter((_, at) => Math.floor((4 * at) / pages.length) === quarter);
    return quantile(
      own.map((page) => total(page, "resident_memory_bytes") / 1e6),
      0.5,
    );
  });
  return {
    ...{ clients, seconds, model, cores: availableParallelism(), answers },
    turnsPerSecond: {
      server: Math.round(turns / load.seconds),
      cli: Math.round(turns / cliSeconds),
      ratio: Number(ratio.toFixed(3)),
    },
    requestMs: { median: quantile(requests, 0.5), p99: quantile(requests, 0.99) },
    healthMs: {
      checks: health.length,
      median: quantile(health, 0.5),
      p99: quantile(health, 0.99),
      max: quantile(health, 1),
    },
    meanBatch: Math.round(total(last, "batch_requests_sum") / total(last, "batch_requests_count")),
    residentMegabytes,
    holds: {
      answers: answers.wrong === 0,
      noCrash: total(last, "worker_restarts_total") === 0 && (await server.stop()) === 0,
      throughput: ratio >= LEAST_THROUGHPUT,
      memory: residentMegabytes[3] <= MOST_GROWTH * residentMegabytes[1],
      health: load.health.every(({ status, milliseconds }) => status === 200 && milliseconds <= SLOWEST_HEALTH_MS),
    },
  };
}
