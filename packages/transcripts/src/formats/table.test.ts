import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { parseConversations } from "../index.js";
import { Groups } from "./groups.js";

const texts = async (text, options) =>
  (await parseConversations(text, options)).map(({ turns }) => turns.map((turn) => turn.text));

test("interleaved rows are grouped, with labels and meta, under a title", async () => {
  const text =
    "Support export;;\n\nTicket ID;AUTHOR;Message ;Emotion;Causes;Plan\n2;Ann;a;Joy;1.0;pro\n;;;;;\n1;Cy;b;;;\n2;ann\u200e;c;mad;[1, 2]";
  expect(await parseConversations(text)).toEqual([
    {
      id: "2",
      turns: [
        { speaker: "Ann", text: "a", emotion: "happiness", causes: [1], meta: { Plan: "pro" } },
        { speaker: "Ann", text: "c", emotion: "anger", causes: [1, 2], meta: { Plan: "" } },
      ],
    },
    { id: "1", turns: [{ speaker: "Cy", text: "b", meta: { Plan: "" } }] },
  ]);
});

test("columns can be named or switched off", async () => {
  const columns = { speaker: "wer", text: "Was", causes: "" };
  expect(await parseConversations("Wer,Was,cause\nA,hi,billing", { columns })).toMatchObject([
    { turns: [{ speaker: "A", text: "hi", meta: { cause: "billing" } }] },
  ]);
});

test('"id" names conversations only where it repeats', async () => {
  expect(await texts("id,speaker,text\n1,A,a\n2,B,b")).toEqual([["a", "b"]]);
  expect(await texts("id,speaker,text\n1,A,a\n2,A,b\n1,B,c")).toEqual([["a", "c"], ["b"]]);
});

test("bare quotes in a TSV are text", async () => {
  const cells = ['"never closed', 'a 5" nail', '"again', 'nine inches"', '"Great" he said', '"Fine."', '"'];
  expect(await texts(`speaker\ttext\n${cells.map((cell) => `A\t${cell}`).join("\n")}`)).toEqual([cells]);
});

test.each([
  ["2,B,hi,bored", "unknown emotion"],
  ["2,B,hi,there,joy", "5 cells"],
  ['2,B,"never closed,joy', "quote is not closed"],
  ["2,,hi,joy", "speaker is empty"],
  [",B,hi,joy", "cell is empty"],
])("the row %s costs only its own conversation", async (row, words) => {
  const onError = vi.fn();
  expect(await texts(`chat,speaker,text,emotion\n1,A,"a\nb",\n${row}\n1,B,"c, d",`, { onError })).toEqual([
    ["a\nb", "c, d"],
  ]);
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringMatching(`line 4.*${words}`)]);
});

test.each([
  ["author,role,text\na,b,c", /"author", "role".*--speaker-column/],
  ["Ann,hello\nBob,hi", /no speaker column/],
  ["speaker,text\n", /no turns/],
  ["speaker,text,causes\nA,hi,1.2", /not turn numbers/],
  ["time,speaker,text\n2024-01-03,A,c\n2024-01-02,B,b\n2024-01-01,A,a", /oldest first/],
  ["id,speaker,text\n1,A,a\n2,A,a\n3,A,a\n4,A,a\n4,A,a", /--conversation-column/],
])("unclear table %# is refused", (text, message) =>
  expect(parseConversations(text, { format: "csv" })).rejects.toThrow(message),
);

test("any text survives a spreadsheet's quoting", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab😀 ",;\n') }).map((text) => text.trim());
  return fc.assert(
    fc.asyncProperty(
      fc.array(cell, { minLength: 1 }),
      fc.constantFrom(",", ";", "\t"),
      fc.boolean(),
      async (cells, delimiter, always) => {
        const quoted = (text) =>
          always || /["\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
        const rows = [["speaker", "text", "n"], ...cells.map((text) => ["A", text, "1"])];
        expect(await texts(rows.map((row) => row.map(quoted).join(delimiter)).join("\r\n"))).toEqual([cells]);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("however quotes fall, no row takes another's cells", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a" \u00a0\t\0,'), maxLength: 6 });
  return fc.assert(
    fc.asyncProperty(cell, fc.constantFrom(",", "\t"), async (junk, delimiter) => {
      const text = `chat|speaker|text\n1|A|${junk}\n2|B|"b, c"\n3|C|"d, e"`.replaceAll("|", delimiter);
      expect((await texts(text, { onError: () => {} })).slice(-2)).toEqual([["b, c"], ["d, e"]]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("groups are the same in memory and on disk", () =>
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom("a", "b", "é"), fc.string({ unit: "grapheme" }))),
      fc.nat(12),
      (items, budget) => {
        const groups = new Groups(budget);
        for (const [key, item] of items) groups.add(key, item, 1);
        const keys = [...new Set(items.map(([key]) => key))];
        expect([...groups.keys()].map((key) => [key, groups.get(key, () => {})])).toEqual(
          keys.map((key) => [key, items.filter(([other]) => other === key).map(([, item]) => item)]),
        );
        groups.close();
      },
    ),
    { seed: 1 },
  ));
