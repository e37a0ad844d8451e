import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { dataFile, modelFile, optionalModelFile } from "./index.js";

vi.mock("./manifest.json", async () => {
  const { createHash } = await import("node:crypto");
  const file = { path: "data/a.txt", bytes: 5, sha256: createHash("sha256").update("hello").digest("hex") };
  return { default: [{ repository: "owner/repo", commit: "c0ffee", files: { "corpus/a.txt": file } }] };
});

async function serve(handle) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

let cache = "";
let head = "";
let send = (response) => response.end("hello");
const storage = await serve((_, response) => send(response));
// As the real hub does, this keeps small files itself, one redirect away, and large ones on another host.
const hub = await serve(({ url }, response) => {
  if (url.startsWith("/api/models/owner/model/revision/")) {
    const siblings = ["config.json", "model.safetensors"].map((rfilename) => ({ rfilename }));
    response.end(JSON.stringify({ sha: url.endsWith("refs%2Fpr%2F1") ? "f".repeat(40) : head, siblings }));
  } else if (url === "/small") {
    // From `printf hello | git hash-object --stdin`.
    response.writeHead(200, { etag: '"b6fc4c620b67d95f953a5c1c1230aaab5db5a1b0"', "content-length": 5 }).end("hello");
  } else if (url.endsWith("config.json")) {
    response.writeHead(307, { location: "/small" }).end();
  } else if (url.endsWith("model.safetensors")) {
    const digest = createHash("sha256").update("hello").digest("hex");
    response.writeHead(302, { location: storage.url, "x-linked-etag": `"${digest}"`, "x-linked-size": 5 }).end();
  } else response.writeHead(401).end();
});

function cachedFiles() {
  const entries = readdirSync(cache, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map(({ name }) => name)
    .sort();
}

const FAULTS = [
  ["a refusal", (response) => response.writeHead(503).end(), "answered 503"],
  ["other bytes", (response) => response.end("jello"), "checksum"],
  ["too many bytes", (response) => response.end("hello, world"), "longer"],
  ["a cut connection", (response) => response.write("he", () => response.destroy()), "closed"],
];

beforeEach(() => {
  cache = mkdtempSync(join(tmpdir(), "kec-cache-"));
  vi.stubEnv("KEC_CACHE_DIR", cache);
  head = "a".repeat(40);
  send = (response) => response.end("hello");
  hub.requests.length = storage.requests.length = 0;
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  rmSync(cache, { recursive: true });
});

describe("dataFile", () => {
  beforeEach(() => {
    vi.stubEnv("KEC_DATA_DIR", "");
    const realFetch = fetch;
    vi.stubGlobal("fetch", (url, init) => realFetch(storage.url + new URL(url).pathname, init));
  });

  test("downloads the pinned commit once, and again if the copy is damaged", async () => {
    const path = await dataFile("corpus/a.txt");
    await dataFile("corpus/a.txt");
    expect(storage.requests.map(({ url }) => url)).toEqual(["/owner/repo/c0ffee/data/a.txt"]);
    writeFileSync(path, "jello");
    expect(readFileSync(await dataFile("corpus/a.txt"), "utf8")).toBe("hello");
  });

  test.each(FAULTS)("reports %s and leaves no file", async (_, fault, reason) => {
    send = fault;
    await expect(dataFile("corpus/a.txt")).rejects.toThrow(new RegExp(`a\\.txt: .*${reason}.*KEC_DATA_DIR`));
    expect(cachedFiles()).toEqual([]);
  });

  test("checks KEC_DATA_DIR's files, and never downloads over them", async () => {
    vi.stubEnv("KEC_DATA_DIR", cache);
    const path = join(cache, "corpus", "a.txt");
    await expect(dataFile("corpus/a.txt")).rejects.toThrow("is missing");
    mkdirSync(join(cache, "corpus"));
    writeFileSync(path, "jello");
    await expect(dataFile("corpus/a.txt")).rejects.toThrow("differs");
    writeFileSync(path, "hello");
    expect(await dataFile("corpus/a.txt")).toBe(path);
    expect(storage.requests).toEqual([]);
  });

  test("refuses an unknown name", () => expect(dataFile("b.txt")).rejects.toMatchObject({ code: "UNKNOWN_DATA_FILE" }));
});

describe("modelFile", () => {
  beforeEach(() => {
    vi.stubEnv("HF_ENDPOINT", `${hub.url}/`);
    vi.stubEnv("HF_TOKEN", "made-up");
    vi.stubEnv("HF_HUB_OFFLINE", "");
  });

  test.each(["config.json", "model.safetensors"])(
    "needs no network for %s, or an absent file, once cached",
    async (file) => {
      const path = await modelFile("owner/model", file);
      expect(readFileSync(path, "utf8")).toBe("hello");
      hub.requests.length = 0;
      expect(await modelFile("owner/model", file)).toBe(path);
      expect(await optionalModelFile("owner/model", "merges.txt")).toBeUndefined();
      expect(hub.requests).toEqual([]);
    },
  );

  test("keeps to the first commit after the branch moves, and pins each revision apart", async () => {
    await modelFile("owner/model", "config.json");
    head = "b".repeat(40);
    await modelFile("owner/model", "model.safetensors");
    expect(hub.requests.at(-1).url).toContain("a".repeat(40));
    expect(await modelFile("owner/model@refs/pr/1", "config.json")).toContain("f".repeat(40));
  });

  test("sends the token to the hub alone", async () => {
    await modelFile("owner/model", "model.safetensors");
    const tokens = ({ requests }) => [...new Set(requests.map(({ headers }) => headers.authorization))];
    expect([tokens(hub), tokens(storage)]).toEqual([["Bearer made-up"], [undefined]]);
  });

  test("lets callers race", async () => {
    const paths = await Promise.all(Array.from({ length: 6 }, () => modelFile("owner/model", "model.safetensors")));
    expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual(Array(6).fill("hello"));
    expect(cachedFiles()).toEqual(["listing.json", "model.safetensors"]);
  });

  test.each(FAULTS)("reports %s, and does not take it for an absent file", async (_, fault, reason) => {
    send = fault;
    await expect(optionalModelFile("owner/model", "model.safetensors")).rejects.toThrow(reason);
    expect(cachedFiles()).toEqual(["listing.json"]);
  });

  test("asks for nothing under HF_HUB_OFFLINE", async () => {
    const path = await modelFile("owner/model", "config.json");
    vi.stubEnv("HF_HUB_OFFLINE", "1");
    hub.requests.length = 0;
    expect(await modelFile("owner/model", "config.json")).toBe(path);
    await expect(modelFile("owner/model", "model.safetensors")).rejects.toMatchObject({ code: "OFFLINE" });
    await expect(modelFile("owner/other", "config.json")).rejects.toMatchObject({ code: "OFFLINE" });
    expect(hub.requests).toEqual([]);
  });

  test("reads a folder, and never takes a path for a hub id", async () => {
    writeFileSync(join(cache, "config.json"), "{}");
    expect(await modelFile(cache, "config.json")).toBe(join(cache, "config.json"));
    await expect(modelFile(cache, "vocab.txt")).rejects.toThrow("has no vocab.txt");
    await expect(modelFile("./no-such-run", "config.json")).rejects.toThrow("is not a folder");
    expect(hub.requests).toEqual([]);
  });

  test("says what to do about an unknown model", () =>
    expect(modelFile("owner/other", "config.json")).rejects.toThrow(/owner\/other is not a folder.*HF_TOKEN/));
});

describe.skipIf(!process.env.KEC_TEST_HUB)("the real hub", () => {
  test("serves a model's configuration", async () => {
    const path = await modelFile("sentence-transformers/all-MiniLM-L6-v2", "config.json");
    expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({ model_type: "bert", hidden_size: 384 });
  });
});
