import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { afterAll, describe, expect, test, vi } from "vitest";
import { LIMITS, parseConversations, readConversations } from "./index.js";
import { lineBatches, withPlainNewlines } from "./source.js";

const fixtures = fileURLToPath(new URL("fixtures", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "transcripts-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function write(name, contents) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

async function read(...paths) {
  const [conversations, errors] = [[], []];
  for await (const item of readConversations(paths, { onError: (error) => errors.push(error) }))
    conversations.push(item);
  return { conversations, errors, ids: conversations.map(({ id }) => id), codes: errors.map(({ code }) => code) };
}

const record = JSON.stringify({ turns: [{ speaker: "A", text: "hi" }] });

describe.each(readdirSync(fixtures))("%s", (name) => {
  const text = readFileSync(join(fixtures, name), "utf8");
  test.each([
    ["as it is", name, text],
    ["without its extension", "chat", text],
    ["with a BOM and CRLF", name, `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["with blank lines around it", name, `\n\n${text}\n\n`],
    ["without its last line break", name, text.trimEnd()],
  ])("gives the same turns %s", async (_, file, contents) => {
    const { conversations, errors } = await read(write(file, contents));
    expect(errors).toEqual([]);
    expect(conversations[0].turns.map(({ speaker, text }) => `${speaker}|${text}`)).toEqual([
      "Ann Lee|My kettle broke, again 😡",
      'Bob|Sorry! Is it the "Café" model?',
      "Ann Lee|Yes; it's leaking.",
      "Bob|I'll send a new one at 10:30.",
    ]);
  });
});

test("a folder is read in order, without hidden files, other kinds of file or loops", async () => {
  for (const name of ["chat10.txt", "chat2.TXT", "sub/chat2.txt", ".git/a.txt", "._chat2.txt", "README.txt", "a.jpg"]) {
    write(`folder/${name}`, "A: hi");
  }
  symlinkSync(join(scratch, "folder"), join(scratch, "folder/sub/loop"), "junction");
  expect(await read(join(scratch, "folder"))).toMatchObject({
    ids: ["chat2.TXT", "chat10.txt", "sub/chat2.txt"],
    errors: [],
  });
});

test("default ids are numbered only in a file of many, and do not collide", async () => {
  const { ids } = await read(write("one.jsonl", `${record}\n`), write("two.jsonl", `${record}\n\n${record}`));
  expect(ids).toEqual(["one.jsonl", "two.jsonl:1", "two.jsonl:2"]);
  const twins = [write("x/chat.txt", "A: hi"), write("y/chat.txt", "A: hi")];
  expect((await read(...twins)).ids).toEqual(twins);
});

test("each bad file is reported and the rest go on", async () => {
  const { ids, codes } = await read(
    join(scratch, "missing.txt"),
    write("latin.txt", Buffer.from("A: café au lait", "latin1")),
    write("wide.txt", Buffer.from("A: hi", "utf16le")),
    write("empty.csv", "\n"),
    dirname(write("pictures/a.jpg", "")),
    write("good.txt", "A: hi"),
  );
  expect(codes).toEqual(["FILE_NOT_FOUND", "NOT_UTF8", "NOT_UTF8", "NO_TURNS", "NO_TURNS"]);
  expect(ids).toEqual(["good.txt"]);
});

test("a long run of blank lines does not hide the turns", async () => {
  expect(await parseConversations(`${"\n".repeat(400_000)}A: hi`)).toHaveLength(1);
});

test("standard input yields a record before the next arrives", async () => {
  const stdin = new PassThrough();
  const spy = vi.spyOn(process, "stdin", "get").mockReturnValue(stdin);
  const reader = readConversations(["-"]);
  stdin.write(`${record}\n`);
  expect((await reader.next()).value.id).toBe("stdin:1");
  stdin.end(record);
  expect((await reader.next()).value.id).toBe("stdin:2");
  spy.mockRestore();
});

test("an overlong record is refused, and the next is read", async () => {
  const { errors, ids } = await read(
    write("long.jsonl", `${record}\n${"x".repeat(LIMITS.recordCharacters + 200_000)}\n${record}`),
  );
  expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/line 2: the record has more than/)]);
  expect(ids).toEqual(["long.jsonl:1", "long.jsonl:3"]);
});

test("lines do not depend on where chunks end", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit: fc.constantFrom("a", "\r", "\n") })), async (chunks) => {
      const lines = [];
      for await (const batch of lineBatches({ chunks: withPlainNewlines(chunks) }))
        lines.push(...batch.map(({ text }) => text));
      const expected = chunks.join("").split(/\r\n|\r|\n/);
      expect(lines).toEqual(expected.at(-1) ? expected : expected.slice(0, -1));
    }),
    { seed: 1 },
  ));

test("a damaged file gives conversations or an error, never a crash or nothing", () => {
  const texts = readdirSync(fixtures).map((name) => readFileSync(join(fixtures, name), "utf8"));
  const junk = fc.string({ unit: fc.constantFrom(...'"\t\n,:[]{}<> \u00a0\u200e\0a1'), maxLength: 5 });
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...texts),
      fc.double({ min: 0, max: 1, noNaN: true }),
      fc.nat(30),
      junk,
      async (text, share, cut, insert) => {
        const start = Math.floor(share * text.length);
        const onError = vi.fn();
        const found = await parseConversations(text.slice(0, start) + insert + text.slice(start + cut), { onError });
        expect(found.length + onError.mock.calls.length).toBeGreaterThan(0);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

describe.skipIf(!process.env.KEC_DATA_DIR)("published data", () => {
  test("RECCON's four files are read whole", async () => {
    const { conversations, errors } = await read(join(process.env.KEC_DATA_DIR, "reccon"));
    expect(errors).toEqual([]);
    const causes = conversations.flatMap(({ turns }) => turns.flatMap((turn) => turn.causes ?? []));
    expect(causes).toHaveLength(7027 + 328 + 1767 + 1053);
  });
});
