import { once } from "node:events";
import { readFile, rename, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { createExplainer } from "@kec/causes";
import { openKnowledgeSource } from "@kec/comet-client";
import { createEvent2Mind } from "@kec/event2mind";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { startServer } from "../index.js";
import {
  alike,
  BATCHES,
  eventually,
  kec,
  LABELLED,
  metric,
  post,
  trainTiny,
  WAITING,
  WORKER_PID,
} from "../processes.test-support.js";

const SECRET = "my-private-words";
const CHATS = LABELLED.map(({ id, turns }) => ({ id, turns: turns.map(({ speaker, text }) => ({ speaker, text })) }));
const chat = (turn) => ({ turns: [{ speaker: "Ann", text: `I am so sorry about ${SECRET}`, ...turn }] });
let model, expected;

beforeAll(async () => {
  model = (await trainTiny()).out;
  const explainer = await createExplainer({ model });
  expected = [];
  for (const conversation of CHATS) expected.push(await explainer.explain(conversation));
});

/** Freezes the model process with one request in hand, so that later ones must wait. */
async function occupy(url, headers) {
  const [pid, batches] = [await metric(url, WORKER_PID, headers), await metric(url, BATCHES, headers)];
  process.kill(pid, "SIGSTOP");
  const answer = post(`${url}/v1/explain`, CHATS[0], { headers });
  await eventually(async () => expect(await metric(url, BATCHES, headers)).toBe(batches + 1));
  const waiting = (count) => eventually(async () => expect(await metric(url, WAITING, headers)).toBe(count));
  return { pid, answer, waiting, batches: batches + 1 };
}

describe("a server on loopback", () => {
  const logged = [];
  let server, url;
  const explain = (body, options) => post(`${url}/v1/explain`, body, options);

  beforeAll(async () => {
    const limits = { maxWaiting: 8, maxBodyBytes: 50_000, maxTurns: 20 };
    server = await startServer({ model, port: 0, ...limits, log: (line) => logged.push(line) });
    url = server.url;
  });
  afterAll(() => server?.close());

  /** Posts, and checks both bodies against the published document. */
  async function documented(path, body) {
    const { requestBody, responses } = (await (await fetch(`${url}/openapi.json`)).json()).paths[path].post;
    const answer = await post(url + path, body);
    z.fromJSONSchema(requestBody.content["application/json"].schema).parse(body);
    return z.fromJSONSchema(responses[answer.status].content["application/json"].schema).parse(answer.body);
  }

  test("explains as the library does", async () => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await documented("/v1/explain", { ...CHATS[1], meta: [7] })).toEqual(alike({ ...expected[1], meta: [7] }));
  });

  test("reads a transcript, and reports its bad records", async () => {
    const text = `${JSON.stringify(CHATS[0])}\n{"turns": []}\n`;
    const problems = [expect.stringContaining("line 2")];
    expect(await documented("/v1/transcript", { text })).toEqual({ conversations: [CHATS[0]], problems });
    expect((await documented("/v1/transcript", { text: " " })).error.code).toBe("NO_TURNS");
  });

  test("serves knowledge to the remote source", async () => {
    const texts = CHATS.flatMap(({ turns }) => turns.map(({ text }) => text));
    const [remote, local] = [await openKnowledgeSource(url), await openKnowledgeSource("bundled")];
    expect(await remote.generate(texts)).toEqual(await local.generate(texts));
    expect((await documented("/v1/knowledge", { texts: texts.slice(0, 2) })).results).toHaveLength(2);
  });

  test("infers events as the library does", async () => {
    const events = ["Anna drinks coffee", "Маша выпила кофе"];
    expect(await documented("/v1/event2mind", { events })).toEqual(
      alike({ results: await createEvent2Mind().infer(events) }),
    );
    expect((await documented("/v1/event2mind", { events: ["123"] })).error.code).toBe("EMPTY_EVENT");
  });

  test.each([
    [400, "MALFORMED_JSON", `{"turns": ${SECRET}`],
    [400, "NOT_UTF8", Buffer.from(JSON.stringify(chat({ text: "café" })), "latin1")],
    [400, "UNKNOWN_EMOTION", chat({ emotion: SECRET })],
    [413, "LIMIT_EXCEEDED", chat({ text: "a".repeat(50_000) })],
    [413, "LIMIT_EXCEEDED", { turns: Array(21).fill(chat().turns[0]) }],
    [415, "NOT_JSON", chat(), { "content-type": "text/plain" }],
    [403, "WRONG_ORIGIN", chat(), { origin: "https://other.example" }],
  ])("answers %i %s (%#)", async (status, code, body, headers) => {
    expect(await explain(body, { headers })).toMatchObject({ status, body: { error: { code } } });
  });

  test("refuses another host's name", async () => {
    const [response] = await once(get(`${url}/health`, { headers: { host: "other.example" } }), "response");
    expect(response.resume().statusCode).toBe(403);
  });

  test("while the model is busy: stays healthy, bounds the queue, then answers it as one batch", async () => {
    const { pid, answer, waiting, batches } = await occupy(url);
    const leaving = new AbortController();
    explain(CHATS[0], leaving).catch(() => {});
    await waiting(1);
    leaving.abort();
    await waiting(0);
    const answers = [chat({ causes: [5] }), ...CHATS, "{"].map((body) => explain(body));
    await waiting(8);
    const refused = await explain(CHATS[0]);
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "1"]);
    expect((await fetch(`${url}/health`)).status).toBe(200);
    process.kill(pid, "SIGCONT");
    const bodies = (await Promise.all([answer, ...answers])).map(({ body }) => body.error?.code ?? body);
    expect(bodies).toEqual(alike([expected[0], "CAUSE_AFTER_EMOTION", ...expected, "MALFORMED_JSON"]));
    expect(await metric(url, BATCHES)).toBe(batches + 1);
  });

  test("replaces a crashed process, and loses no request", async () => {
    const { pid, answer } = await occupy(url);
    process.kill(pid, "SIGKILL");
    expect((await answer).body).toEqual(alike(expected[0]));
    expect(await metric(url, /^kec_worker_restarts_total (\d+)/m)).toBe(1);
    expect(logged).toEqual(["A model process stopped (SIGKILL). Starting another."]);
  });

  test("answers 503 while no process can start", async () => {
    const { pid, answer } = await occupy(url);
    await rename(model, `${model}-away`);
    onTestFinished(() => rename(`${model}-away`, model));
    process.kill(pid, "SIGKILL");
    expect(await answer).toMatchObject({ status: 503, body: { error: { code: "NO_WORKER" } } });
    expect((await fetch(`${url}/health`)).status).toBe(503);
  });
});

test("a checkpoint cannot send conversations to a server that the user did not name", async () => {
  const { out } = await trainTiny();
  const config = join(out, "config.json");
  await writeFile(config, (await readFile(config, "utf8")).replace('"bundled"', '"http://knowledge.invalid"'));
  await expect(createExplainer({ model: out })).rejects.toMatchObject({ code: "UNNAMED_KNOWLEDGE_SERVER" });
});

test("kec serve asks for its token, logs no text, and on SIGTERM finishes what it accepted", async () => {
  const headers = { authorization: "Bearer 0123456789abcdef" };
  const run = kec(["serve", "--port", "0", "--model", model], { KEC_TOKEN: "0123456789abcdef" });
  onTestFinished(run.kill);
  const [, url] = await run.says(/Listening on (\S+)\n/);
  const statuses = ["/health", "/", "/metrics", `/${SECRET}`].map(async (path) => (await fetch(url + path)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 401, 401]);
  expect((await post(`${url}/v1/explain`, chat())).status).toBe(401);
  const tooDeep = JSON.stringify(chat()).replace("{", `{"meta":${"[".repeat(1e5)}${"]".repeat(1e5)},`);
  expect((await post(`${url}/v1/explain?${SECRET}`, tooDeep, { headers })).status).toBe(500);
  expect(await (await fetch(`${url}/metrics`, { headers })).text()).not.toContain(SECRET);

  const { pid, answer, waiting } = await occupy(url, headers);
  const queued = post(`${url}/v1/explain`, CHATS[1], { headers });
  await waiting(1);
  // A connection that never sends anything, as browsers open, must not hold the server up.
  await once(
    connect(new URL(url).port, "127.0.0.1").on("error", () => {}),
    "connect",
  );
  run.signalGroup("SIGTERM");
  await run.says(/Finishing/);
  expect((await post(`${url}/v1/explain`, chat(), { headers })).status).toBe(503);
  process.kill(pid, "SIGCONT");
  expect([(await answer).body, (await queued).body]).toEqual(alike(expected.slice(0, 2)));
  expect(await run.code).toBe(0);
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  expect(run.stderr).toContain("A request to /v1/explain failed with INTERNAL_ERROR.");
  expect(run.stdout + run.stderr).not.toContain(SECRET);
});
