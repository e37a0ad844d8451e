import { readFile } from "node:fs/promises";
import { byRelation } from "@kec/comet-client";
import { describe, expect, test } from "vitest";
import { evaluateSource } from "./evaluate.js";
import { unstack } from "./features.js";
import { hitRates } from "./score.js";
import { trainTeacher } from "./teacher.js";
import { principalComponents } from "./word-vectors.js";

test("a hit is COMET's whole answer among the phrases, case and full stop aside", () => {
  const turn = { text: "", answers: byRelation(() => ["is sad"]) };
  const predicted = [
    { xEffect: ["cries", "Is sad."], xReact: ["sad"], oEffect: [], oReact: ["is sad"] },
    { xEffect: ["cries"], xReact: ["is sad too"], oEffect: [], oReact: ["is sad"] },
  ];
  expect(hitRates([turn, turn], predicted)).toEqual({ xEffect: 50, xReact: 0, oEffect: 0, oReact: 100, mean: 37.5 });
});

test("the first principal component of points on a line is their place along it", async () => {
  const points = [-1, -1, 1, 1].map((place) => Float32Array.of(5 + 3 * place, 7, 4 * place));
  const places = unstack(await principalComponents(points, 1)).map(([place]) => place);
  for (const [at, sign] of [1, 1, -1, -1].entries()) expect(places[at] * places[0]).toBeCloseTo(sign, 4);
});

test("the teacher learns a handful of lessons", async () => {
  const phrases = ["sad", "happy", "tired"];
  const vectors = phrases.map((_, at) => new Float32Array(8).fill(1, 2 * at, 2 * at + 2));
  const lessons = vectors.map((vector, at) => ({
    vector,
    answers: byRelation(() => [phrases[(at + 1) % 3]]),
    weight: 1,
  }));
  const settings = { seed: 1, teacherEpochs: 30, priorDiscount: 0.5 };
  const teacher = await trainTeacher(
    lessons,
    byRelation(() => ({ phrases, vectors })),
    settings,
  );
  expect((await teacher(vectors, 1)).map(({ oReact }) => oReact[0].phrase)).toEqual(["happy", "tired", "sad"]);
});

describe.skipIf(!process.env.KEC_DATA_DIR)("the shipped generator", () => {
  test("scores as recorded, at least ten points above the fixed list", async () => {
    const recorded = JSON.parse(await readFile(new URL("../../results/knowledge/test.json", import.meta.url), "utf8"));
    const { generator, fixedList } = await evaluateSource("bundled", "test");
    expect(fixedList).toEqual(recorded.fixedList);
    expect(generator.mean).toBeCloseTo(recorded.generator.mean, 0);
    expect(generator.mean - fixedList.mean).toBeGreaterThan(10);
  });
});
