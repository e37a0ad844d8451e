import type { FastifyInstance } from "fastify";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { PoolState } from "../models/pool.js";

export interface Metrics {
  onBatch(requests: number): void;
  serve(app: FastifyInstance, state: () => PoolState): void;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers });
  const requests = new Histogram({
    name: "kec_request_duration_seconds",
    help: "Requests, from arrival to answer",
    labelNames: ["route", "status"],
    registers,
  });
  const batches = new Histogram({
    name: "kec_batch_requests",
    help: "Requests in each batch",
    buckets: [1, 2, 4, 8, 16, 32, 64, 128],
    registers,
  });
  const restarts = new Counter({ name: "kec_worker_restarts_total", help: "Model processes replaced", registers });
  const waiting = gauge("kec_waiting_requests", "Requests that no model process has taken yet");
  const ready = gauge("kec_ready_workers", "Model processes that have loaded their models");
  const ownMemory = gauge("process_resident_memory_bytes", "Resident memory of the HTTP process");
  const workerMemory = new Gauge({
    name: "kec_worker_resident_memory_bytes",
    help: "Resident memory of each model process, after its last batch",
    labelNames: ["pid"],
    registers,
  });

  function update(state: PoolState): void {
    restarts.reset();
    restarts.inc(state.restarts);
    waiting.set(state.waiting);
    ready.set(state.ready.length);
    ownMemory.set(process.memoryUsage.rss());
    workerMemory.reset();
    for (const { pid, residentBytes } of state.ready) workerMemory.set({ pid }, residentBytes);
  }

  return {
    onBatch: (size) => batches.observe(size),
    serve(app, state) {
      app.addHook("onResponse", async (request, reply) => {
        const labels = { route: request.routeOptions.url ?? "other", status: reply.statusCode };
        requests.observe(labels, reply.elapsedTime / 1000);
      });
      app.get("/metrics", (_, reply) => {
        update(state());
        reply.type(registry.contentType);
        return registry.metrics();
      });
    },
  };
}
