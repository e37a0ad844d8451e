import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { InputError } from "@kec/core-graph";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { openKnowledgeSource } from "../open.js";
import { byRelation } from "../source.js";
import { openRemote } from "./source.js";

const HASTY = { timeoutMs: 30_000, pausesMs: [1, 1] };
const echo = (texts) => ({
  results: texts.map((text) => ({ text, ...byRelation((relation) => [{ text: `${relation} ${text}` }]) })),
});

afterEach(() => vi.unstubAllEnvs());

/** `answer` gets the texts, the response and the number of the request; what it returns is sent as JSON. */
async function mock(answer = echo) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { texts } = await json(request);
    requests.push({ texts, path: request.url, authorization: request.headers.authorization });
    const body = answer(texts, response, requests.length);
    if (body) response.end(JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, requests };
}

function refuse(response, status, headers) {
  response.writeHead(status, headers);
  return { error: { code: "SOME_CODE", message: "No." } };
}

test("sends each text once, in bounded batches, with the token, and keeps the order", async () => {
  const { url, requests } = await mock();
  vi.stubEnv("KEC_KNOWLEDGE_TOKEN", "secret");
  const texts = [...Array.from({ length: 100 }, (_, at) => `text ${at % 40}`), "a".repeat(1e5), "b".repeat(1e5)];
  const source = await openKnowledgeSource(url);
  expect(await source.generate([])).toEqual([]);
  expect(await source.generate(texts)).toEqual(texts.map((text) => byRelation((relation) => [`${relation} ${text}`])));
  expect(requests.map(({ texts }) => texts.length)).toEqual([32, 9, 1]);
  expect(requests[0]).toMatchObject({ path: "/v1/knowledge", authorization: "Bearer secret" });
  expect(source.name).toBe(url);
});

test.each(["http://me:secret@127.0.0.1", "http://127.0.0.1/?token=secret"])("refuses the secret in %s", (url) => {
  expect(() => openRemote(url)).toThrow(expect.objectContaining({ message: expect.not.stringContaining("secret") }));
  expect(() => openRemote(url)).toThrow("no password");
});

test("retries a busy server and a dropped connection", async () => {
  const { url, requests } = await mock((texts, response, count) => {
    if (count === 2) return void response.destroy();
    return count === 1 ? refuse(response, 503) : echo(texts);
  });
  expect((await openRemote(url, HASTY).generate(["hi"]))[0].xReact).toEqual(["xReact hi"]);
  expect(requests).toHaveLength(3);
});

test("gives up on a server that never finishes its answer", async () => {
  const { url } = await mock((_, response) => void response.write("{"));
  await expect(openRemote(url, { ...HASTY, timeoutMs: 50 }).generate(["hi"])).rejects.toThrow(/3 times .*timeout/);
});

test.each([
  [400, "SOME_CODE", true],
  [401, "KNOWLEDGE_TOKEN", false],
  [307, "KNOWLEDGE_REFUSED", false],
  [500, "KNOWLEDGE_REFUSED", false],
])("neither retries nor follows status %i", async (status, code, badInput) => {
  const { url, requests } = await mock((_, response) => refuse(response, status, { location: "/elsewhere" }));
  const error = await openRemote(url, HASTY)
    .generate(["hi"])
    .catch((error) => error);
  expect([error.code, error instanceof InputError, requests.length]).toEqual([code, badInput, 1]);
});

test.each([(texts) => echo(texts.toReversed()), (texts) => echo(texts.slice(1)), () => "<html>"])(
  "refuses an answer that does not match the texts (%#)",
  async (answer) => {
    const { url } = await mock(answer);
    await expect(openRemote(url).generate(["a", "b"])).rejects.toMatchObject({ code: "BAD_KNOWLEDGE_ANSWER" });
  },
);
