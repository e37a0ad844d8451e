import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EMOTIONS, edgePhrases, interactionGraph, knowledgeGraph } from "./index.js";

/** Each phrase names the turn, side and polarity that it came from. */
function toNodes(turns) {
  const side = (name) => ({ positive: [`${name} +`], negative: [`${name} -`], neutral: [`${name} o`] });
  return turns.map((turn, index) => ({
    ...turn,
    knowledge: { speaker: side(`${index} x`), others: side(`${index} o`) },
  }));
}

const speaker = fc.integer({ min: 0, max: 5 }).map(String);
const dialogue = fc
  .array(fc.record({ speaker, emotion: fc.constantFrom(...EMOTIONS) }), { maxLength: 25, size: "max" })
  .map(toNodes);

function forAnyDialogue(check) {
  fc.assert(fc.property(dialogue, fc.nat(12), check), { seed: 1 });
}

describe("interactionGraph", () => {
  test("links each turn to exactly the earlier turns in its window, nearest first", () => {
    forAnyDialogue((nodes, window) => {
      const indexes = [...nodes.keys()];
      expect(interactionGraph(nodes, window).map((edges) => edges.map(({ source }) => source))).toEqual(
        indexes.map((target) => indexes.filter((source) => source < target && target - source <= window).reverse()),
      );
    });
  });

  test("takes the relation from the speakers, not from alternation", () => {
    const turns = [..."AABCA"].map((name) => ({ speaker: name }));
    expect(interactionGraph(turns, Infinity).map((edges) => edges.map(({ relation }) => relation))).toEqual([
      [],
      ["SD"],
      ["ID", "ID"],
      ["ID", "ID", "ID"],
      ["ID", "ID", "SD", "SD"],
    ]);
  });
});

describe("knowledgeGraph", () => {
  const example = toNodes([
    { speaker: "A", emotion: "neutral" },
    { speaker: "A", emotion: "happiness" },
    { speaker: "B", emotion: "surprise" },
  ]);

  test("follows Algorithm 1", () => {
    expect(knowledgeGraph(example, 2)).toEqual([
      [[]],
      [[["1 x +"]], [["0 x o"], ["0 x +"]]],
      [[["2 x -"]], [["1 o -"]], [["0 o o"], ["0 o -"]]],
    ]);
  });

  test("can leave neutral knowledge out", () => {
    expect(knowledgeGraph(example, 2, { neutralKnowledge: false })[2][2]).toEqual([["0 o -"]]);
  });

  test("gives an emotional target its source's phrases, on the side that the interaction edge names", () => {
    forAnyDialogue((nodes, window) => {
      const interactions = interactionGraph(nodes, window);
      for (const [target, edges] of knowledgeGraph(nodes, window).entries()) {
        const sides = [{ source: target, relation: "SD" }, ...interactions[target]].map(({ source, relation }) =>
          nodes[target].emotion === "neutral" ? [] : [`${source} ${relation === "SD" ? "x" : "o"}`],
        );
        expect(edges.map((sets) => [...new Set(sets.flat().map((phrase) => phrase.slice(0, -2)))])).toEqual(sides);
      }
    });
  });

  test("writes `none` for an empty set and for an edge without knowledge", () => {
    expect(edgePhrases([])).toEqual(["none"]);
    expect(edgePhrases([["a", "b"], []])).toEqual(["a", "b", "none"]);
  });
});

describe.each([interactionGraph, knowledgeGraph].map((build) => [build.name, build]))("%s", (_, build) => {
  test("never depends on later turns", () => {
    forAnyDialogue((nodes, window) => {
      const half = nodes.length >> 1;
      expect(build(nodes.slice(0, half), window)).toEqual(build(nodes, window).slice(0, half));
    });
  });

  test("ignores what speakers are called", () => {
    forAnyDialogue((nodes, window) => {
      const renamed = nodes.map((node) => ({ ...node, speaker: `person ${9 - Number(node.speaker)}` }));
      expect(build(renamed, window)).toEqual(build(nodes, window));
    });
  });
});
