import { createRandom } from "@kec/core-graph";
import fc from "fast-check";
import { expect, test } from "vitest";
import { beamSearch } from "./index.js";

const [TOKENS, END, MAX_STEPS] = [[0, 1, 2], 0, 4];

/** A toy model whose next token depends on the input and the whole prefix. */
function nextTokens(seed, input, prefix) {
  const random = createRandom(seed, input, ...prefix);
  const masses = TOKENS.map(() => 0.05 + random());
  const total = masses.reduce((sum, mass) => sum + mass);
  return TOKENS.map((token) => ({ token, logProbability: Math.log(masses[token] / total) })).sort(
    (a, b) => b.logProbability - a.logProbability,
  );
}

function everySequence(seed, input, lengthPenalty, prefix = [], sum = 0) {
  return nextTokens(seed, input, prefix).flatMap(({ token, logProbability }) => {
    const tokens = token === END ? prefix : [...prefix, token];
    if (token !== END && tokens.length < MAX_STEPS)
      return everySequence(seed, input, lengthPenalty, tokens, sum + logProbability);
    return [{ tokens, score: (sum + logProbability) / (prefix.length + 1) ** lengthPenalty }];
  });
}

/** Rebuilds each prefix from `parent`, as a decoder's state would be. */
function search(seed, inputs, options) {
  let prefixes = inputs.map(() => []);
  return beamSearch({
    inputs: inputs.length,
    maxSteps: MAX_STEPS,
    endToken: END,
    ...options,
    step: async (live) => {
      prefixes = live.map(({ parent, tokens }) => [...prefixes[parent], ...tokens.slice(-1)]);
      const next = live.flatMap(({ input }, row) => nextTokens(seed, inputs[input], prefixes[row]));
      return {
        tokens: next.map(({ token }) => token),
        logProbabilities: next.map(({ logProbability }) => logProbability),
      };
    },
  });
}

test("a beam as wide as the search space equals exhaustive search", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom(0, 1), async (seed, lengthPenalty) => {
      const expected = [0, 1].map((input) =>
        everySequence(seed, input, lengthPenalty).sort((a, b) => b.score - a.score),
      );
      expect(await search(seed, [0, 1], { beams: expected[0].length, lengthPenalty })).toEqual(expected);
    }),
    { seed: 1, numRuns: 30 },
  ));

test("an input gets the same hypotheses alone as in a batch", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 5 }), async (seed, beams) => {
      const together = await search(seed, [0, 1, 2], { beams });
      expect(together.map(({ length }) => length)).toEqual([beams, beams, beams]);
      expect(await search(seed, [1], { beams })).toEqual([together[1]]);
    }),
    { seed: 1, numRuns: 50 },
  ));
