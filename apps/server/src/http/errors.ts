import { InputError, KecError } from "@kec/core-graph";
import type { FastifyError, FastifyInstance } from "fastify";
import { type Failure, failureOf } from "../models/messages.js";

const STATUSES: Record<string, number> = {
  WRONG_TOKEN: 401,
  WRONG_HOST: 403,
  WRONG_ORIGIN: 403,
  NOT_FOUND: 404,
  LIMIT_EXCEEDED: 413,
  NOT_JSON: 415,
  QUEUE_FULL: 503,
  NO_WORKER: 503,
  STOPPING: 503,
  WITHDRAWN: 503,
};

/** Words fastify's own refusals as ours. */
function failureFor(error: FastifyError, maxBodyBytes: number): Failure {
  if (error instanceof KecError) return failureOf(error);
  if (error.statusCode === 413) {
    const message = `The body has more than ${maxBodyBytes} bytes. Split it, or use kec explain.`;
    return failureOf(new InputError("LIMIT_EXCEEDED", message));
  }
  if (error.statusCode === 415) return failureOf(new InputError("NOT_JSON", "Send Content-Type: application/json."));
  return failureOf((error.statusCode ?? 500) < 500 ? new InputError("BAD_REQUEST", error.message) : error);
}

export function addErrorHandling(app: FastifyInstance, maxBodyBytes: number, log: (line: string) => void): void {
  app.setNotFoundHandler(() => {
    throw new InputError("NOT_FOUND", "Nothing answers that method and path. /openapi.json lists what does.");
  });
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { code, message, badInput } = failureFor(error, maxBodyBytes);
    const status = STATUSES[code] ?? (badInput ? 400 : 500);
    // The route's pattern and the code are ours. The URL and the message may hold a user's words.
    if (status === 500) log(`A request to ${request.routeOptions.url} failed with ${code}.`);
    if (status === 401) reply.header("www-authenticate", "Bearer");
    if (status === 503) reply.header("retry-after", 1);
    return reply.status(status).send({ error: { code, message } });
  });
}
