import fc from "fast-check";
import { expect, test } from "vitest";
import { DIMENSIONS, type Dimension } from "../corpus/index.js";
import type { Example } from "../seq2seq/index.js";
import { evenedOut, groupByEvent } from "./examples.js";

const phrase = (choices: number) => fc.array(fc.nat(choices).map(String), { minLength: 1, maxLength: 2 });
const instance = fc.record({ event: phrase(1), xIntent: phrase(9), xReact: phrase(1), oReact: fc.constant(["none"]) });

function totals(examples: Example<Dimension>[]) {
  const weights: Record<string, number> = {};
  for (const { source, targets } of examples) {
    for (const dimension of DIMENSIONS) {
      for (const { tokens, weight } of targets[dimension]) {
        const key = [source, dimension, tokens].join("/");
        weights[key] = (weights[key] ?? 0) + weight;
      }
    }
  }
  return Object.entries(weights)
    .map(([key, weight]) => `${key} ${weight.toFixed(6)}`)
    .sort();
}

test("grouping and evening out keep each answer's count of instances, in examples of bounded size", () => {
  const property = fc.property(fc.array(instance, { maxLength: 400, size: "max" }), (instances) => {
    const evened = evenedOut(groupByEvent(instances));
    const oneByOne = instances.map(({ event, xIntent, xReact, oReact }) => {
      const once = (tokens: readonly string[]) => [{ tokens, weight: 1 }];
      return { source: event, targets: { xIntent: once(xIntent), xReact: once(xReact), oReact: once(oReact) } };
    });
    expect(totals(evened)).toEqual(totals(oneByOne));
    expect(evened.filter(({ targets }) => targets.xIntent.length > 16 || targets.oReact[0]?.weight > 32)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
