import { expect, test } from "vitest";
import { explain } from "./index.js";

async function readingOf(...lines) {
  const turns = lines.map((line) => line.split(": ")).map(([speaker, text]) => ({ speaker, text }));
  return (await explain({ turns })).turns.map(({ speaker, text, ...reading }) => reading);
}

test("it finds an emotion, and its cause several turns back, in unlabelled chat", async () => {
  const reading = await readingOf(
    "A: your driver drove over my flowers",
    "B: what is your account number?",
    "A: 77120",
    "B: one moment",
    "A: i am so angry 😡",
  );
  expect(reading.map(({ emotion }) => emotion).slice(1)).toEqual(["neutral", "neutral", "neutral", "anger"]);
  expect(reading[4].causes[0].turn).toBe(1);
});

test("spacing, letter case and speakers' names change nothing", async () => {
  const typed = await readingOf("Ann: Did the lamp arrive?", "Bob: It's broken! I'm so upset.");
  expect(typed[1].causes).not.toEqual([]);
  expect(await readingOf("B: did the lamp arrive ?", "A: It ’ s BROKEN ! I ’ m so upset .")).toEqual(typed);
});
