import { InputError } from "@kec/core-graph";
import { parseReccon } from "@kec/transcripts";
import fc from "fast-check";
import { expect, test } from "vitest";

const EVIDENCE = "expanded emotion cause evidence";
const file = (...turns) => ({ d1: [turns.map((turn) => ({ speaker: "A", utterance: "Hi", ...turn }))] });

test("drops repeats and causes outside the text, and tells no causes from no label", () => {
  const [{ id, turns }] = parseReccon(
    file(
      {},
      { Emotion: "Sad" },
      { emotion: "excited", [EVIDENCE]: ["b"] },
      { emotion: "angry", [EVIDENCE]: [2, "b", "2", 4] },
    ),
    "a.json",
  );
  expect(id).toBe("d1");
  expect(turns.map(({ speaker, text, ...labels }) => labels)).toEqual([
    {},
    { emotion: "sadness" },
    { emotion: "happiness", causes: [] },
    { emotion: "anger", causes: [2, 4] },
  ]);
});

test("for the official corpus, drops a forward cause and keeps the other spans", () => {
  const value = file({ emotion: "sad", [EVIDENCE]: [2, 1, 1], "expanded emotion cause span": ["x", "y", "z"] }, {});
  expect(parseReccon(value, "a.json", { dropForwardCauses: true, keepSpans: true })[0].turns[0]).toMatchObject({
    causes: [1],
    causeSpans: [
      { turn: 1, text: "y" },
      { turn: 1, text: "z" },
    ],
  });
});

test.each([
  [{ emotion: "sad", [EVIDENCE]: [2] }, "earlier turn 1"],
  [{ emotion: "sad", [EVIDENCE]: ["c"] }, "a turn number"],
  [{ emotion: "hangry" }, "unknown emotion"],
  [{ turn: 0 }, "numbered 0"],
  [{ utterance: undefined }, '"utterance" is missing'],
])("refuses %j, naming the place", (turn, fault) => {
  expect(() => parseReccon(file(turn, {}), "a.json")).toThrow(
    new RegExp(`^a\\.json, dialogue "d1", turn 1: .*${fault}`),
  );
});

test("reads any JSON value in any field, or refuses it as bad input", () => {
  const field = fc.constantFrom("turn", "speaker", "utterance", "emotion", EVIDENCE);
  const turn = fc.tuple(field, fc.jsonValue()).map(([key, value]) => file({ [key]: value }));
  fc.assert(
    fc.property(fc.oneof(turn, fc.jsonValue()), (value) => {
      try {
        return parseReccon(value, "a.json").every(({ turns }) => turns.length > 0);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
