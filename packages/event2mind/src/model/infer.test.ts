import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import {
  bundledModel,
  createEvent2Mind,
  DIMENSIONS,
  evaluateModel,
  instances,
  LANGUAGES,
  loadEventCorpus,
  loadModel,
} from "../index.js";

const model = createEvent2Mind();
afterAll(model.dispose);

test("each event goes to its language's model, and keeps its place", async () => {
  const found = await model.infer(["PersonX выпил кофе", "PersonX drinks coffee", "PersonX идет в школу"]);
  expect(found.map(({ language }) => language)).toEqual(["ru", "en", "ru"]);
  const intents = found.map(({ xIntent }) => xIntent.map(({ text }) => text).join());
  expect(intents[0]).toMatch(/кофеин/);
  expect(intents[1]).toMatch(/awake|wake up/);
  expect(intents[2]).toMatch(/учиться/);
});

test.each([
  ["PersonX drinks coffee", "Anna drinks coffee.", "PERSONX DRINKS COFFEE"],
  ["PersonX пьет кофе", "ЧеловекX пьёт кофе", "маша ПЬЁТ кофе!"],
])("ordinary sentences get the answers of %s", async (...events) => {
  const [first, ...others] = (await model.infer(events)).map(({ xIntent }) => xIntent.map(({ text }) => text));
  expect(others).toEqual([first, first]);
});

test("answers are distinct, ranked and made of real words, even for unknown ones", async () => {
  for (const inference of await model.infer(["PersonX blorfs the qwzx", "PersonX курдячит бокренка"])) {
    for (const answers of DIMENSIONS.map((dimension) => inference[dimension])) {
      expect(new Set(answers.map(({ text }) => text)).size).toBe(answers.length);
      expect(answers.length).toBeGreaterThan(4);
      expect(answers).toEqual(answers.toSorted((a, b) => b.score - a.score));
      for (const { text } of answers) expect(text).toMatch(/^\p{L}/u);
    }
  }
});

test("an unreadable event is refused, or skipped with onError", async () => {
  await expect(model.infer(["?!"])).rejects.toThrow(/no English or Russian words/);
  const codes: string[] = [];
  const lenient = createEvent2Mind({ onError: ({ code }) => codes.push(code) });
  const found = await lenient.infer(["他喝咖啡", "Tom sleeps", "word ".repeat(300)]).finally(lenient.dispose);
  expect([found.map(({ event }) => event), codes]).toEqual([["Tom sleeps"], ["EMPTY_EVENT", "EVENT_TOO_LONG"]]);
});

test("the bundled models stay under 12 MB together", () => {
  const files = LANGUAGES.map(bundledModel).flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(12e6);
});

describe.skipIf(!process.env.KEC_DATA_DIR)("on dev", () => {
  test.each(LANGUAGES)(
    "the bundled %s model beats the floor",
    async (language) => {
      const [dev, train] = [await loadEventCorpus(language, "dev"), await loadEventCorpus(language, "train")];
      const bundled = await loadModel(bundledModel(language));
      const { recall, floor } = await evaluateModel(bundled, instances(dev), instances(train)).finally(bundled.dispose);
      expect(recall.xIntent.unigram - floor.xIntent.unigram).toBeGreaterThan(0.1);
      expect(recall.xReact.phrase - floor.xReact.phrase).toBeGreaterThan(0.06);
    },
    60_000,
  );
});
