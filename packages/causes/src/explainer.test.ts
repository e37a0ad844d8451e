import { setTimeout } from "node:timers/promises";
import { EMOTIONS } from "@kec/core-graph";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { createExplainer } from "./index.js";
import { alike, LABELLED, trainTiny } from "./tiny.test-support.js";

const TEXTS = LABELLED.flatMap(({ turns }) => turns.map(({ text }) => text)).filter(({ length }) => length > 20);
const turn = fc.record(
  { speaker: fc.constantFrom("A", "B", "C"), text: fc.constantFrom(...TEXTS), emotion: fc.constantFrom(...EMOTIONS) },
  { requiredKeys: ["speaker", "text"] },
);
const turns = fc.array(turn, { minLength: 1, maxLength: 12 });
const check = (property) => fc.assert(property, { seed: 1, numRuns: 15 });

async function all(explanations) {
  const list = [];
  for await (const explanation of explanations) list.push(explanation);
  return list;
}

let model;
let explainer;
beforeAll(async () => {
  model = (await trainTiny()).out;
  // Every candidate is then a cause, so every probability is compared.
  explainer = await createExplainer({ model, threshold: 0 });
});

const byTurn = ({ causes, ...rest }) => ({ ...rest, causes: causes.toSorted((a, b) => a.turn - b.turn) });
const explainTurns = async (some) => (await explainer.explain({ turns: some })).turns.map(byTurn);

test("a conversation scores the same alone and in any batch, and the order is kept", () =>
  check(
    fc.asyncProperty(fc.array(turns, { minLength: 2, maxLength: 5 }), async (several) => {
      const together = await all(explainer.explainAll(several.map((some, id) => ({ id: `${id}`, turns: some }))));
      for (const [at, some] of several.entries())
        expect(together[at].turns.map(byTurn)).toEqual(alike(await explainTurns(some)));
    }),
  ));

test("a turn's result never depends on later turns", () =>
  check(
    fc.asyncProperty(turns, turns, async (start, later) => {
      expect((await explainTurns([...start, ...later])).slice(0, start.length)).toEqual(
        alike(await explainTurns(start)),
      );
    }),
  ));

test("given emotions win, a neutral turn has no causes, and others look back no farther than asked", () =>
  check(
    fc.asyncProperty(turns, async (some) => {
      for (const [at, { emotion, emotionSource, causes }] of (await explainTurns(some)).entries()) {
        expect([emotion, emotionSource]).toEqual(
          some[at].emotion ? [some[at].emotion, "given"] : [emotion, "predicted"],
        );
        const candidates = [5, 4, 3, 2, 1, 0].map((distance) => at + 1 - distance).filter((number) => number >= 1);
        expect(causes.map((cause) => cause.turn)).toEqual(emotion === "neutral" ? [] : candidates);
      }
    }),
  ));

test("renaming speakers changes nothing else", () =>
  check(
    fc.asyncProperty(turns, async (some) => {
      const rename = (one) => ({ ...one, speaker: { A: "Zoe", B: "A", C: "Agent" }[one.speaker] });
      expect(await explainTurns(some.map(rename))).toEqual((await explainTurns(some)).map(rename));
    }),
  ));

test("one turn at a time gives the same results as a long conversation whole", async () => {
  const long = fc.sample(turn, { seed: 1, numRuns: 300 });
  const live = explainer.live();
  await expect(live.add({ speaker: "A", text: "Hm.", emotion: "peckish" })).rejects.toThrow("turn 1: unknown emotion");
  expect((await Promise.all(long.map((one) => live.add(one)))).map(byTurn)).toEqual(alike(await explainTurns(long)));
});

test("a link has its kind, and its knowledge or else a reaction; meta passes through", async () => {
  const given = [..."ABA"].map((speaker, at) => ({ speaker, text: TEXTS[at], emotion: "anger", meta: { at } }));
  const { meta, turns: explained } = await explainer.explain({ meta: 7, turns: given });
  const { causes } = byTurn(explained[2]);
  expect([meta, explained[2].meta]).toEqual([7, { at: 2 }]);
  expect(causes.map(({ kind }) => kind)).toEqual(["same-speaker", "other-speaker", "self"]);
  for (const { knowledge, reaction } of causes) expect(knowledge.length === 0).toBe(reaction !== undefined);
  expect(causes.flatMap(({ knowledge }) => knowledge)).not.toContain("none");
});

test("a turn with no earlier cause is shown the likeliest one", async () => {
  const [{ turns: given }] = LABELLED;
  const [best] = (await explainer.explain({ turns: given })).turns[2].causes.filter(({ kind }) => kind !== "self");
  const strict = await createExplainer({ model, threshold: 1 });
  expect((await strict.explain({ turns: given })).turns[2]).toMatchObject({ causes: [], likeliestEarlier: best });
});

test("a conversation in another language is skipped with the reason", async () => {
  const russian = { id: "ru", turns: [{ speaker: "A", text: "Где мой заказ? Я жду уже неделю." }] };
  expect(await explainer.explain(russian)).toEqual({
    id: "ru",
    skipped: expect.stringContaining("not in English"),
    turns: [],
  });
});

test("a conversation that the model cannot take is reported, and the rest go on", async () => {
  const needsLabels = await createExplainer({ model: (await trainTiny({ recogniser: false })).out });
  const errors = [];
  const mixed = LABELLED.with(2, { id: "bare", turns: [{ speaker: "A", text: "Hello there." }] });
  const explained = await all(needsLabels.explainAll(mixed, { onError: ({ message }) => errors.push(message) }));
  expect(explained.map(({ id }) => id)).toEqual(LABELLED.toSpliced(2, 1).map(({ id }) => id));
  expect(errors).toEqual([expect.stringMatching(/"bare".*has no emotion/)]);
});

test("a stalled or failing source does not hold back what it has given", async () => {
  let release;
  async function* source() {
    yield LABELLED[0];
    await new Promise((resolve) => {
      release = resolve;
    });
    yield LABELLED[1];
    await setTimeout(0);
    throw new Error("broken pipe");
  }
  const explanations = explainer.explainAll(source());
  expect((await explanations.next()).value.id).toBe(LABELLED[0].id);
  release();
  expect((await explanations.next()).value.id).toBe(LABELLED[1].id);
  await expect(explanations.next()).rejects.toThrow("broken pipe");
});

test("with passages, live, whole and renamed conversations all agree", async () => {
  const reader = await createExplainer({ model: (await trainTiny({ passageTokens: 120 })).out, threshold: 0 });
  const whole = async (some) => (await reader.explain({ turns: some })).turns.map(byTurn);
  await check(
    fc.asyncProperty(turns, async (some) => {
      const live = reader.live();
      const added = await Promise.all(some.map((one) => live.add({ ...one, speaker: `${one.speaker}x` })));
      expect(added.map((one) => ({ ...byTurn(one), speaker: one.speaker[0] }))).toEqual(alike(await whole(some)));
    }),
  );
  await reader.dispose();
});
