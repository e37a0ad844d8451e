import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS, parseConversation, parseConversations, parseTurn } from "../index.js";

const turn = { speaker: "A", text: "hi" };
const line = JSON.stringify({ turns: [turn] });
const read = (value) => parseConversations(JSON.stringify(value, null, 2));

test("numbers, synonyms, nulls and other letter case are read", () => {
  const turns = [
    { Speaker: 1, Text: "a", Emotion: " Frustrated.", causes: [1, "1"] },
    { ...turn, emotion: null, causes: null },
  ];
  expect(parseConversation({ id: 0, meta: [1], turns }, "here")).toStrictEqual({
    id: "0",
    meta: [1],
    turns: [{ speaker: "1", text: "a", emotion: "anger", causes: [1] }, turn],
  });
});

test.each([
  [{ ...turn, causes: [3] }, "CAUSE_AFTER_EMOTION", "turn 3 is marked"],
  [{ ...turn, causes: [0] }, "CAUSE_OUT_OF_RANGE", "from 1"],
  [{ ...turn, causes: [1.5] }, "MALFORMED_RECORD", '"causes" holds 1.5'],
  [{ ...turn, emotion: "neutral", causes: [1] }, "CAUSE_OF_NEUTRAL", "neutral"],
  [{ ...turn, emotion: "hungry" }, "UNKNOWN_EMOTION", "hungry"],
  [{ speaker: "A" }, "MALFORMED_RECORD", '"text" is missing'],
  [{ ...turn, speaker: " " }, "MALFORMED_RECORD", "speaker is empty"],
  [{ ...turn, speaker: 2 ** 60 }, "MALFORMED_RECORD", "in quotes"],
  [{ ...turn, text: "x".repeat(LIMITS.turnCharacters + 1) }, "LIMIT_EXCEEDED", "100,000"],
  [null, "MALFORMED_RECORD", "an object"],
])("bad turn %# is refused", (value, code, words) => {
  const message = expect.stringMatching(`^here, turn 2: .*${words}`);
  expect(() => parseTurn(value, 2, "here")).toThrow(expect.objectContaining({ code, message }));
});

test("an explanation is input, and a skipped one is passed over", async () => {
  const explained = {
    ...turn,
    turn: 1,
    emotion: "anger",
    emotionSource: "predicted",
    causes: [{ turn: 1, probability: 0.9 }],
  };
  expect(
    await read([
      { id: "a", skipped: "not English", turns: [] },
      { id: "b", turns: [explained] },
    ]),
  ).toEqual([{ id: "b", turns: [{ ...turn, emotion: "anger", causes: [1] }] }]);
});

test.each([
  ["a cut first line", `{"turns": [\n${line}\n${line}`, "line 1"],
  ["a first line that is not JSON", `oops\n${line}\n${line}`, "line 1"],
  ["a stray turn", `${JSON.stringify(turn)}\n${line}\n${line}`, "line 1"],
  ["no turns", `${line}\n\n{"turns": []}\n${line}`, "line 3"],
  ["a bad item in a list", `[\n${line},\n{"turns":\n[5]},\n${line}\n]`, "line 3, record 2"],
  ["a list that is cut short", `\n[\n${line},\n${line},`, "line 2"],
])("%s is reported by line, and the rest go on", async (_, text, where) => {
  const errors = [];
  expect(await parseConversations(text, { onError: ({ message }) => errors.push(message) })).toHaveLength(2);
  expect(errors).toEqual([expect.stringContaining(`input, ${where}`)]);
  await expect(parseConversations(text)).rejects.toThrow(where);
});

test.each([
  ["[]", "NO_TURNS"],
  ["{}", "MALFORMED_RECORD"],
  ['{"turns": [\n{"speaker": "A",}\n]}', "BAD_JSON"],
  [`{"a":${"[".repeat(200)}`, "LIMIT_EXCEEDED"],
  ['{"messages": [{"role": "system", "content": "x"}]}', "NO_TURNS"],
  ['{"messages": [{"role": "user", "text": "x"}]}', "MALFORMED_RECORD"],
  ['{"chat_id": 1, "speaker": "A", "text": "x"}\n{"chat_id": 2, "speaker": "A", "text": "x"}', "AMBIGUOUS"],
  ['{"conversation": [{"speaker": "A", "text": "x"}], "emotion-cause_pairs": [["1_joy", "4"]]}', "CAUSE_OUT_OF_RANGE"],
])("bad document %# is refused", (text, code) => expect(parseConversations(text)).rejects.toMatchObject({ code }));

test("only what people said is kept of OpenAI messages, in each container", async () => {
  const messages = [
    { role: "developer", content: "Be kind." },
    {
      role: "User",
      content: [
        { type: "text", text: "Look" },
        { type: "image_url", image_url: {} },
        { type: "input_text", text: "Broken" },
      ],
    },
    { role: "assistant", content: null, tool_calls: [{}] },
    { role: "assistant", tool_calls: [{}] },
    { role: "tool", content: { ok: true } },
    { role: "assistant", content: null, refusal: "I can't." },
  ];
  const turns = [
    { speaker: "user", text: "Look\nBroken" },
    { speaker: "assistant", text: "I can't." },
  ];
  for (const value of [{ messages }, messages, [messages], { data: [{ messages }] }])
    expect(await read(value)).toMatchObject([{ turns }]);
  expect(await parseConversations(messages.map((message) => JSON.stringify(message)).join("\n"))).toEqual([
    { id: "input", turns },
  ]);
});

test("a damaged RECCON dialogue is reported, even the first", async () => {
  const errors = [];
  const text = JSON.stringify({ a: [[{ speaker: "A" }]], b: [[{ speaker: "A", utterance: "hi" }]] });
  expect(await parseConversations(text, { onError: ({ message }) => errors.push(message) })).toEqual([
    { id: "b", turns: [turn] },
  ]);
  expect(errors).toEqual([expect.stringContaining('record "a"')]);
});

test("ECAC's pairs become causes, without those that point forward", async () => {
  const [{ id, turns }] = await parseConversations(
    readFileSync(new URL("../fixtures/ecac.json", import.meta.url), "utf8"),
  );
  expect([id, turns.map(({ causes }) => causes)]).toEqual(["7", [[1], [], [1, 3], []]]);
});

test("any conversations survive each JSON layout", () => {
  const text = fc.string({ unit: "grapheme" });
  const turns = fc.array(fc.record({ speaker: fc.constantFrom("A", "Bö"), text, meta: fc.record({ text }) }), {
    minLength: 1,
    maxLength: 3,
  });
  return fc.assert(
    fc.asyncProperty(fc.array(fc.record({ id: fc.uuid(), turns }), { minLength: 1, maxLength: 8 }), async (all) => {
      const lines = all.map((item) => JSON.stringify(item));
      const layouts = [
        lines.join("\n"),
        `[\n${lines.join(",\n")}\n]`,
        JSON.stringify({ version: 1, conversations: all }),
        all.map((item) => JSON.stringify(item, null, 1)).join("\n"),
        JSON.stringify(Object.fromEntries(all.map(({ id, turns }, index) => [index, { id, turns }]))),
      ];
      for (const layout of layouts) expect(await parseConversations(layout)).toEqual(all);
    }),
    { seed: 1 },
  );
});
