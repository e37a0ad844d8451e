import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { createExplainer } from "@kec/causes";
import { knowledgeLine } from "@kec/comet-client";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createQueueExplainer } from "../index.js";
import { alike, eventually, findProgram, kec, LABELLED, scratch, start, trainTiny } from "../processes.test-support.js";

const PASSWORD = "redis-password";
const ARCHIVE = Array.from({ length: 90 }, (_, at) => ({ ...LABELLED[at % LABELLED.length], id: `private-${at}` }));
const lines = (conversations) => conversations.map((one) => `${JSON.stringify(one)}\n`).join("");
const unknown = { id: "private-unknown", turns: [{ speaker: "Ann", text: "What is this?", emotion: "anger" }] };
unknown.turns.push({ ...unknown.turns[0], speaker: "Bob" });

async function outcomesOf(explainer, conversations) {
  const outcomes = [];
  const onError = ({ name, code, message }) => outcomes.push({ name, code, message });
  try {
    for await (const explanation of explainer.explainAll(conversations, { onError })) outcomes.push(explanation);
  } catch (error) {
    outcomes.push(error.message);
  }
  return outcomes;
}

describe.skipIf(!findProgram("redis-server"))("through redis-server", () => {
  const running = [];
  let url, redis, choice, flags, local, worker;

  function launch(args) {
    running.push(kec([...args, "--queue", url, ...flags]));
    return running.at(-1);
  }

  async function openQueue(options) {
    const explainer = await createQueueExplainer(url, { ...choice, batchTurns: 10, ...options });
    onTestFinished(explainer.dispose);
    return explainer;
  }

  /** With compression off, a dump holds its strings as they are. */
  async function keysWithText() {
    const keys = await redis.keys("*");
    const dumps = await Promise.all(keys.map((key) => redis.dumpBuffer(key)));
    return keys.filter((_, at) => dumps[at]?.includes("private-"));
  }

  beforeAll(async () => {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    const folder = await scratch();
    const settings = { bind: "127.0.0.1", port, save: "", dir: folder, rdbcompression: "no", requirepass: PASSWORD };
    running.push(
      start(
        "redis-server",
        Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]),
      ),
    );
    await running[0].says(/Ready to accept/);
    url = `redis://127.0.0.1:${port}`;
    redis = new Redis(url, { password: PASSWORD });
    vi.stubEnv("KEC_REDIS_PASSWORD", PASSWORD);

    // Knowledge for every text but `unknown`'s, which so becomes a conversation that the model refuses.
    const phrases = [{ text: "upset" }];
    const relations = { xEffect: phrases, xReact: phrases, oEffect: phrases, oReact: phrases };
    choice = { model: (await trainTiny({ knowledge: "none" })).out, knowledge: join(folder, "knowledge.jsonl") };
    await writeFile(
      choice.knowledge,
      LABELLED.flatMap(({ turns }) => turns.map(({ text }) => knowledgeLine({ text, relations }))),
    );
    flags = ["--model", choice.model, "--knowledge", choice.knowledge];
    worker = launch(["worker"]);
    local = await createExplainer(choice);
    await worker.says(/Waiting for batches/);
  });

  afterAll(async () => {
    redis?.disconnect();
    await Promise.all(running.map(({ kill }) => kill()));
  });

  test("gives the local run's results and errors, in order, and leaves no text in Redis", async () => {
    function* input() {
      yield* ARCHIVE.toSpliced(40, 0, unknown);
      throw new Error("The disk failed.");
    }
    const expected = await outcomesOf(local, input());
    expect([expected[40].code, expected.at(-1)]).toEqual(["MISSING_KNOWLEDGE", "The disk failed."]);
    expect(await outcomesOf(await openQueue(), input())).toEqual(alike(expected));
    expect(await keysWithText()).toEqual([]);
  });

  test("reads only a few batches ahead, and cleans up when the reader leaves", async () => {
    let read = 0;
    function* endless() {
      for (;;) yield ARCHIVE[read++ % ARCHIVE.length];
    }
    let done = 0;
    for await (const _ of (await openQueue({ batchTurns: 1 })).explainAll(endless())) {
      expect(read - done).toBeLessThanOrEqual(4);
      if (++done === 20) break;
    }
    expect(await keysWithText()).toEqual([]);
  });

  test("submits again what Redis forgets", async () => {
    const ids = [];
    for await (const { id } of (await openQueue()).explainAll(ARCHIVE.slice(0, 12))) {
      if (ids.push(id) === 1) await redis.flushall();
    }
    expect(ids).toEqual(ARCHIVE.slice(0, 12).map(({ id }) => id));
  });

  test("refuses workers with other weights or settings", async () => {
    const { out } = await trainTiny({ knowledge: "none", training: { seed: 2 } });
    for (const other of [{ model: out }, { threshold: 0.123 }, { knowledge: "bundled" }]) {
      expect(await outcomesOf(await openQueue(other), ARCHIVE)).toEqual([expect.stringContaining("another model")]);
    }
    vi.stubEnv("KEC_PRECISION", "int8");
    onTestFinished(() => void vi.stubEnv("KEC_PRECISION", undefined));
    expect(await outcomesOf(await openQueue(), ARCHIVE)).toEqual([expect.stringContaining("another model")]);
  });

  test("names a wrong password's server, but not the password", async () => {
    const { message } = await createQueueExplainer(url.replace("//", "//:hunter2@"), choice).catch((error) => error);
    expect(message).toMatch(/Cannot use Redis at 127\.0\.0\.1:\d+ \(WRONGPASS/);
    expect(message).not.toContain("hunter2");
  });

  test("a rerun after killing a worker and then the submitter loses and doubles nothing", async () => {
    const out = join(await scratch(), "out.jsonl");
    const written = async () => (await readFile(out, "utf8")).split("\n").slice(0, -1);
    const explain = ["explain", "-", "--json", "--out", out, "--batch-turns", "10"];
    const submitter = launch(explain);
    submitter.child.stdin.write(lines(ARCHIVE.slice(0, 30)));
    const [lists] = (await redis.keys("kec:explain-*:id")).map((key) => key.slice(0, -3));
    const jobs = async () => [await redis.llen(`${lists}:wait`), await redis.llen(`${lists}:active`)];
    await eventually(async () => expect((await written()).length).toBeGreaterThan(18));
    await eventually(async () => expect(await jobs()).toEqual([0, 0]));

    // With its model process frozen, the worker takes a batch and cannot finish it.
    worker.signalGroup("SIGSTOP");
    worker.child.kill("SIGCONT");
    submitter.child.stdin.write(lines(ARCHIVE.slice(30, 60)));
    await eventually(async () => expect((await jobs())[1]).toBe(1));
    await worker.kill();
    const replacement = launch(["worker"]);
    await eventually(async () => expect((await written()).length).toBeGreaterThan(45));
    expect(await submitter.kill()).toBe("SIGKILL");
    const [leftOver] = await keysWithText();
    expect(await redis.ttl(leftOver)).toBeGreaterThan(0);

    const rerun = launch([...explain, "--resume"]);
    rerun.child.stdin.end(lines(ARCHIVE));
    expect([await rerun.code, rerun.stderr]).toEqual([0, expect.not.stringContaining("error")]);
    expect((await written()).map((line) => JSON.parse(line))).toEqual(alike(await outcomesOf(local, ARCHIVE)));
    expect(await keysWithText()).toEqual([]);
    replacement.signalGroup("SIGTERM");
    expect(await replacement.code).toBe(0);
    expect(worker.stderr + replacement.stderr).not.toContain("private-");
  });
});
