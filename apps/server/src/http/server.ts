import { isUtf8 } from "node:buffer";
import { type AddressInfo, isIPv6 } from "node:net";
import { finished } from "node:stream/promises";
import { InputError, KecError } from "@kec/core-graph";
import { type FastifyInstance, fastify } from "fastify";
import { type ModelChoice, unwrap } from "../models/messages.js";
import { type Pool, startPool } from "../models/pool.js";
import { ENDPOINTS, openApiDocument } from "./api.js";
import { addErrorHandling } from "./errors.js";
import { checkExposure, checkSite, checkToken, SECURITY_HEADERS } from "./guards.js";
import { createMetrics } from "./metrics.js";
import { PAGE_FILES } from "./page.js";

/** These hold nothing of anyone's, so they need no token. */
const PUBLIC_ROUTES: ReadonlySet<string | undefined> = new Set([
  "/health",
  "/openapi.json",
  ...Object.keys(PAGE_FILES),
]);
const UPLOAD_TIMEOUT_MS = 60_000;

export interface ServerOptions extends ModelChoice {
  /** 127.0.0.1 by default. Any address but a loopback one needs `token`. */
  host?: string;
  /** 8765 by default; 0 takes a free one. */
  port?: number;
  token?: string;
  /** The source behind /v1/knowledge; "bundled" by default. */
  source?: string;
  /** Model processes, which share the cores; 1 by default. */
  workers?: number;
  /** Requests that may wait for a process; 256 by default. */
  maxWaiting?: number;
  /** 1,000,000 by default. */
  maxBodyBytes?: number;
  /** Of one conversation; 2,000 by default. */
  maxTurns?: number;
  /** Gets a line for each fault, with nothing of any request in it; `console.error` by default. */
  log?(line: string): void;
}

export interface Server {
  url: string;
  /** Answers the requests that have arrived, refuses new ones, then frees the port and the models. */
  close(): Promise<void>;
}

/** Returns a function that stops taking requests, and waits until those taken are answered. */
function addModelRoutes(app: FastifyInstance, pool: Pool): () => Promise<void> {
  const accepted = new Set<Promise<void>>();
  let stopping = false;
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_, body, done) => done(null, body));
  for (const [path, { task }] of Object.entries(ENDPOINTS)) {
    app.post<{ Body?: Buffer }>(path, async ({ body = Buffer.alloc(0) }, reply) => {
      if (stopping) throw new KecError("STOPPING", "The server is stopping. Try again when it is back.");
      if (!isUtf8(body)) throw new InputError("NOT_UTF8", "request: the body is not UTF-8. Send it as UTF-8.");
      const left = new AbortController();
      const sent: Promise<void> = finished(reply.raw)
        .catch(() => left.abort())
        .finally(() => accepted.delete(sent));
      accepted.add(sent);
      const answer = unwrap(await pool.run(task, body.toString(), left.signal));
      return reply.type("application/json; charset=utf-8").send(answer);
    });
  }
  app.get("/health", (_, reply) => {
    const workers = pool.state().ready.length;
    const ok = workers > 0 && !stopping;
    return reply.status(ok ? 200 : 503).send({ status: ok ? "ok" : "unavailable", workers });
  });
  return async (): Promise<void> => {
    stopping = true;
    await Promise.all(accepted);
  };
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host = "127.0.0.1", port = 8765, token, log = console.error } = options;
  const { workers = 1, maxWaiting = 256, maxBodyBytes = 1_000_000, maxTurns = 2000 } = options;
  const { model, knowledge, threshold, lookBack, source = "bundled" } = options;
  checkExposure(host, token);
  const metrics = createMetrics();
  const pool = await startPool(
    { choice: { model, knowledge, threshold, lookBack }, source, maxTurns },
    { workers, maxWaiting, log, onBatch: metrics.onBatch },
  );

  const app = fastify({ bodyLimit: maxBodyBytes, requestTimeout: UPLOAD_TIMEOUT_MS, forceCloseConnections: true });
  addErrorHandling(app, maxBodyBytes, log);
  app.addHook("onRequest", async ({ headers, routeOptions }, reply) => {
    reply.headers(SECURITY_HEADERS);
    checkSite(headers, token !== undefined);
    if (token !== undefined && !PUBLIC_ROUTES.has(routeOptions.url)) checkToken(headers, token);
  });
  metrics.serve(app, pool.state);
  const drain = addModelRoutes(app, pool);
  const document = openApiDocument(token !== undefined);
  app.get("/openapi.json", async () => document);
  for (const [path, { type, read }] of Object.entries(PAGE_FILES)) {
    app.get(path, async (_, reply) => reply.type(`${type}; charset=utf-8`).send(await read()));
  }

  await app.listen({ host, port }).catch(async (error: NodeJS.ErrnoException) => {
    await pool.close();
    const message = `Cannot listen on ${host}, port ${port} (${error.code}). Choose another address or port.`;
    throw new InputError("CANNOT_LISTEN", message, { cause: error });
  });
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`,
    async close() {
      await drain();
      await app.close();
      await pool.close();
    },
  };
}
