import { Readable } from "node:stream";
import { dataFile } from "@kec/assets";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { normaliseEvent } from "../text/index.js";
import { formatEventRows, instances, loadEventCorpus, readEventRows, splitByEvent } from "./index.js";

const bytewise = (text) => Readable.from([...Buffer.from(text)].map((byte) => Buffer.of(byte)));
const LINE = 'rocstory,PersonX пьёт,"[""to wake"", ""rest""]","[""warm""]","[""none"", ""glad""]",4.5,';
const ROW = {
  source: "rocstory",
  event: "PersonX пьёт",
  xIntent: ["to wake", "rest"],
  xReact: ["warm"],
  oReact: ["none", "glad"],
  xRating: 4.5,
};

describe("readEventRows", () => {
  test.each([
    ["no header", LINE],
    ["the English header", `Source,Event,Xintent,Xemotion,Otheremotion,Xsent,Osent\n${LINE}\n`],
    ["the Russian header", `it_events,event,intent,xreact,oreact,n1,n2\n${LINE}\n`],
    ["a byte-order mark and empty rows", `\uFEFF${LINE}\r\n,,,,,,\r\n\r\n`],
    ["semicolons", 'rocstory;PersonX пьёт;"[""to wake"", ""rest""]";["warm"];["none", "glad"];4,5;'],
  ])("reads a file with %s", async (_, text) => expect(await readEventRows(bytewise(text))).toEqual([ROW]));

  test("names each malformed line and keeps the rows around it", async () => {
    const text = [LINE, 'a,"never closed', LINE, "a,b,[1],[],[],,", "a,b", LINE].join("\r\n");
    const errors = [];
    expect(await readEventRows(bytewise(text), { onError: (error) => errors.push(error) })).toEqual([ROW, ROW, ROW]);
    expect(errors.map(({ message }) => /line (\d+)/.exec(message)[1])).toEqual(["2", "4", "5"]);
    await expect(readEventRows(bytewise(text))).rejects.toThrow(/line 2: a quotation mark/);
  });

  test("refuses another encoding", async () => {
    await expect(readEventRows(Readable.from([Buffer.of(0xef, 0xfc, 0xb8)]))).rejects.toThrow(/UTF-8/);
  });

  test("reads back what was written", async () => {
    const answers = fc.array(fc.string({ unit: "grapheme" }), { maxLength: 3 });
    const event = fc.stringMatching(/^[=+@"',;a-c-][=",; я]{0,6}[a-c]$/);
    const row = fc.record({ source: event, event, xIntent: answers, xReact: answers, oReact: answers });
    await fc.assert(
      fc.asyncProperty(fc.array(row, { maxLength: 4 }), async (rows) => {
        expect(await readEventRows(Readable.from([Buffer.from(formatEventRows(rows))]))).toEqual(rows);
      }),
      { seed: 1, examples: [[[{ ...ROW, event: "'=1" }]]] },
    );
  });

  test("writes a formula as text", () => {
    expect(formatEventRows([{ ...ROW, event: "=1+1" }])).toContain(",'=1+1,");
  });
});

test("instances are every combination, or each answer once among filler", () => {
  const flat = (mode) => instances([ROW], mode).map((instance) => Object.values(instance).join("|"));
  expect(flat("normal")).toEqual([
    "personx,пьет|wake|warm|none",
    "personx,пьет|wake|warm|glad",
    "personx,пьет|rest|warm|none",
    "personx,пьет|rest|warm|glad",
  ]);
  expect(flat("filler")).toEqual([
    "personx,пьет|wake|none|none",
    "personx,пьет|rest|none|none",
    "none|none|warm|none",
    "none|none|none|none",
    "none|none|none|glad",
  ]);
});

function expectDisjoint(splits) {
  const events = splits.flatMap((rows) => [...new Set(rows.map(({ event }) => normaliseEvent(event)))]);
  expect(new Set(events).size).toBe(events.length);
}

test("a split keeps the spellings of an event together and follows its seed", () => {
  const rows = Array.from({ length: 50 }, (_, n) => [`PersonX пьёт ${n}`, `ЧеловекX ПЬЕТ ${n}.`])
    .flat()
    .map((event) => ({ ...ROW, event }));
  const splits = splitByEvent(rows, { seed: 3 });
  expect(Object.values(splits).map(({ length }) => length)).toEqual([80, 10, 10]);
  expectDisjoint(Object.values(splits));
  expect(splitByEvent(rows, { seed: 3 })).toEqual(splits);
  expect(splitByEvent(rows, { seed: 4 })).not.toEqual(splits);
});

describe.skipIf(!process.env.KEC_DATA_DIR)("the published corpora", { timeout: 60_000 }, () => {
  test("the Russian splits hold the paper's rows and share no event", async () => {
    const splits = await Promise.all(["train", "dev", "test"].map((split) => loadEventCorpus("ru", split)));
    expect(splits.flat()).toHaveLength(30_165);
    expectDisjoint(splits);
  });

  test("dev_v2.csv has eight malformed rows", async () => {
    const errors = [];
    const rows = await readEventRows(await dataFile("event2mind-ru/dev_v2.csv"), { onError: (e) => errors.push(e) });
    expect(rows).toHaveLength(11_990);
    const lines = errors.map(({ message }) => Number(/line (\d+)/.exec(message)[1]));
    expect(lines).toEqual([583, 616, 2127, 4407, 5959, 8808, 9424, 11768]);
  });
});
