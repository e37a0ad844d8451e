import { describe, expect, test } from "vitest";
import { parseConversations } from "../index.js";

const turns = async (text) => (await parseConversations(text))[0].turns;
const said = async (text) => (await turns(text)).map(({ speaker, text }) => `${speaker}|${text}`);

describe("Speaker: text", () => {
  test.each([
    "https://example.com/a",
    "See https://example.com:8080",
    "10:30 works for me",
    "Meet at 10:30",
    "Note: it is new",
    "P.S.: thanks",
    "Order number: 123",
    "Step 1: unplug it",
    "Here is what I tried: rebooting",
    "Two things: it leaks",
    "C:\\Users\\ann",
    "Great :)",
    "Great :D",
    "- Colour: red",
    "  Wattage: 900",
    "key:value",
  ])("%s continues a turn", async (line) => {
    expect(await said(`Ann: hi\n${line}\nBob: ok`)).toEqual([`Ann|hi\n${line.trim()}`, "Bob|ok"]);
  });

  test.each([
    "Dr. Smith",
    "Sarah Price",
    "Speaker 2",
    "customer service",
    "Support agent",
    "Will",
    "A",
    "Jan van der Berg",
    "O'Brien",
    "李明",
    "+44 7700 900123",
    "ann@example.com",
    "Lee, Ann",
    "Agent (Joy)",
    "user_42",
  ])("%s is a speaker, even once", async (name) =>
    expect(await said(`Ann: hi\n${name}: hello\nAnn: bye`)).toEqual(["Ann|hi", `${name}|hello`, "Ann|bye"]),
  );

  test.each([
    "Support chat\nDate: 3 May\n-----\n\nAnn: hi\n\nBob: ok\nANN: bye",
    "Transcript: ticket 12\nAnn : hi\nBob:ok\nAnn:\nbye",
    "```\n\u001b[32mAnn:\u001b[0m hi\nBob: ok\nAnn: bye\n```",
    "Ann:hi\nBob:ok\nAnn:bye",
    "Ann: hi\nBob:ok\nAnn: bye",
    "**Ann:** hi\n**Bob**: ok\n**Ann:** bye",
    "  Ann: hi\n  Bob: ok\n  Ann: bye",
    "\u200eAnn:\u202fhi\nBob:\u00a0ok\u200f\nAnn (laughing): bye",
    "Agent: Bob\n\n[10:00] Ann: hi\n[10:01] Bob joined\n[10:01] Bob: ok\n[10:02] Ann: bye",
    "10:00 AM Ann: hi\n10:01 AM - Bob: ok\n2024-05-03T10:02:00Z Ann: bye",
    "Ann (10:00:01): hi\nBob [10:01 pm]: ok\nAnn 10:02: bye",
    "[10:00, 5/3/2024] Ann: hi\n(May 3, 2024 at 10:01 AM) Bob: ok\n(1m 5s) Ann: bye",
  ])("layout %# gives the clean turns", async (text) =>
    expect(await said(text)).toEqual(["Ann|hi", "Bob|ok", "Ann|bye"]),
  );

  test("a turn is not lost to the timed lines below it", async () => {
    expect(await said("Ann: look\n[1/2/24, 10:00] Bob: a\n[1/2/24, 10:01] Cy: b")).toEqual([
      "Ann|look",
      "Bob|a",
      "Cy|b",
    ]);
  });

  test("lower-case chats are read", async () => {
    expect(await said("ann: hi\nbob: ok\nann: bye\ncy: wait")).toEqual(["ann|hi", "bob|ok", "ann|bye", "cy|wait"]);
  });

  test("an emotion in brackets is a label", async () => {
    expect(await turns("[2024-05-03 10:00] Ann (angry): no\n[2024-05-03 10:01] Bob (Support): oh")).toEqual([
      { speaker: "Ann", text: "no", emotion: "anger", meta: { time: "2024-05-03 10:00" } },
      { speaker: "Bob (Support)", text: "oh", meta: { time: "2024-05-03 10:01" } },
    ]);
  });

  test.each([
    ["Ann: hi\nblue widget: broken\nBob: ok", /line 2: "blue widget" may be a speaker/],
    ["Ann: hi\nmy boss: no\nAnn: why\nmy boss: no", /line 2: "my boss" may be a speaker/],
    ["Ann (angry): hi\nAnn (hungry): ok", /line 2.*unknown emotion/],
    ["Just some prose.\nNote: no chat here.", /no turns/],
    [`${"Prose.\n".repeat(30)}Ann: hi`, /before line 31/],
    [`Ann: hi\n${"more words\n".repeat(10_000)}`, /line 1: the turn has more than/],
  ])("unclear text %# is refused", (text, message) => expect(turns(text)).rejects.toThrow(message));
});

describe("WhatsApp", () => {
  test.each([
    "3/5/24, 9:05\u202fPM",
    "03.05.24, 21:05",
    "2024-05-03 21:05:09",
    "3/5/2024, 9:05 p.\u00a0m.",
    "3.5.2024 klo 21.05",
    "2024/5/3 下午9:05",
    "2024. 5. 3. 오후 9:05",
    "03/05/2024 à 21:05",
    "٣\u200f/٥\u200f/٢٠٢٤، ٩:٠٥ م",
  ])("reads the date %s", async (stamp) => {
    for (const start of [`[${stamp}] `, `${stamp} - `]) {
      const text = `${start}Cy left\n${start}~\u202fAnn: hi\n\nBob: said so\n${start}\u202a+1 555\u202c: a: b`;
      expect(await said(text)).toEqual(["Ann|hi\n\nBob: said so", "+1 555|a: b"]);
    }
  });

  test("captions outlive their media", async () => {
    const android = "1/2/24, 10:00 - Ann: IMG-1.jpg (file attached)\nLook\n1/2/24, 10:00 - Bob: <rolls eyes>";
    expect(await said(android)).toEqual(["Ann|Look", "Bob|<rolls eyes>"]);
    expect(await said("\u200e[1/2/24, 10:00:00] Ann: Look \u200e<attached: 1.jpg>")).toEqual(["Ann|Look"]);
  });

  test("messages that resemble media are kept", async () => {
    const texts = ["shop.com (the old one)", "<laughs immediately>", "I added it: see"];
    expect(await said(texts.map((text) => `1/2/24, 10:00 - Ann: ${text}`).join("\n"))).toEqual(
      texts.map((text) => `Ann|${text}`),
    );
  });
});

describe("WebVTT", () => {
  const vtt = (...cues) =>
    `WEBVTT\n\n${cues.map((cue, index) => `00:0${index}.000 --> 00:0${index}.900\n${cue}`).join("\n\n")}`;

  test("voices are split and joined", async () => {
    expect(await turns(vtt("<v.loud Lee, Ann>a &lt;b&gt;", "<i>c</i>", "<v Lee, Ann>d</v> <v Bob>Cy: e</v>"))).toEqual([
      { speaker: "Lee, Ann", text: "a <b> c d", meta: { start: "00:00.000", end: "00:02.900" } },
      { speaker: "Bob", text: "Cy: e", meta: { start: "00:02.000", end: "00:02.900" } },
    ]);
  });

  test("a cue without a name continues the turn", async () => {
    expect(await said(vtt("Ann (she/her): 1 < 2", "the point is: it broke", "Bob: ok"))).toEqual([
      "Ann (she/her)|1 < 2 the point is: it broke",
      "Bob|ok",
    ]);
  });

  test("captions without speakers, and words outside a cue, are refused", async () => {
    await expect(turns(vtt("hello", "there"))).rejects.toThrow(/speakers' names/);
    await expect(turns(vtt("Ann: hi\n\nlost words"))).rejects.toThrow(/line 6: "lost words" is outside/);
  });
});
