// Each function loads its own libraries, so that the server pays nothing for BullMQ, nor the queue for fastify.
import type { Server, ServerOptions } from "./http/server.js";
import type { QueueExplainer, QueueExplainerOptions } from "./queue/submit.js";
import type { QueueWorker, QueueWorkerOptions } from "./queue/worker.js";

export type { ModelChoice } from "./models/messages.js";
export type { QueueExplainer, QueueExplainerOptions, QueueWorker, QueueWorkerOptions, Server, ServerOptions };

/** Resolves once the models are loaded and the port is open. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  return (await import("./http/server.js")).startServer(options);
}

/** Takes batches from the Redis server at `url` until it is closed. */
export async function startQueueWorker(url: string, options: QueueWorkerOptions = {}): Promise<QueueWorker> {
  return (await import("./queue/worker.js")).startQueueWorker(url, options);
}

/** Explains conversations on the workers of the Redis server at `url`. */
export async function createQueueExplainer(url: string, options: QueueExplainerOptions = {}): Promise<QueueExplainer> {
  return (await import("./queue/submit.js")).createQueueExplainer(url, options);
}
