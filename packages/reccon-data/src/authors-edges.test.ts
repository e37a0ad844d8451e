import { readFileSync } from "node:fs";
import { dataFile } from "@kec/assets";
import { edgePhrases, emotionPolarity, knowledgeGraph, RELATIONS } from "@kec/core-graph";
import { splitByPolarity, turnKnowledge } from "@kec/sentiment";
import { describe, expect, test } from "vitest";
import { loadAuthorsEdges, loadCorpus, readPickle } from "./index.js";

/** The authors flip sides after each emotional target, starting from the speaker's own, whoever speaks. */
function authorsUsedOwnSide(turns, source, target) {
  return turns.slice(source, target).filter(({ emotion }) => emotion !== "neutral").length % 2 === 0;
}

/** Every edge into an emotional turn, as Algorithm 1 builds it with `split` and as the authors published it. */
async function edgesSideBySide(part, split) {
  const conversations = await loadCorpus("reccon-dd", part);
  const published = await loadAuthorsEdges(part);
  const beams = await readPickle(await dataFile(`kec-knowledge/dailydialog_${part}_know.pkl`));
  return conversations.flatMap(({ turns }, dialogue) => {
    const generations = beams[dialogue].map((turn) =>
      Object.fromEntries(
        RELATIONS.map((relation) => [relation, turn[relation].split("==sep==").map((beam) => beam.trim())]),
      ),
    );
    const nodes = turns.map((turn, index) => ({ ...turn, knowledge: split(generations[index]) }));
    return knowledgeGraph(nodes, 10).flatMap((row, target) => {
      if (turns[target].emotion === "neutral") return [];
      return row.map((sets, distance) => {
        const source = target - distance;
        const ownSide = turns[source].speaker === turns[target].speaker;
        const { xEffect, xReact, oEffect, oReact } = generations[source];
        return {
          ours: edgePhrases(sets),
          theirs: published[dialogue][target][distance],
          rightSide: ownSide === authorsUsedOwnSide(turns, source, target),
          candidates: ownSide ? [...xEffect, ...xReact] : [...oEffect, ...oReact],
          neutralSource: turns[source].emotion === "neutral",
          polarity: emotionPolarity(turns[target].emotion),
        };
      });
    });
  });
}

/**
 * The authors' polarities, as far as their edges show them. A neutral source's edge is neutral phrases and then the
 * target's polarity, with no mark between, so only its two ends are certain, unless the second set is `none`.
 */
function revealedPolarities(edges) {
  const polarities = new Map(edges.flatMap(({ theirs }) => theirs.map((phrase) => [phrase, "unknown"])));
  for (const { theirs, neutralSource, polarity } of edges) {
    for (const [index, phrase] of theirs.entries()) {
      if (!neutralSource || index === theirs.length - 1) polarities.set(phrase, polarity);
      else if (index === 0 || theirs.at(-1) === "none") polarities.set(phrase, "neutral");
    }
  }
  polarities.delete("none");
  return polarities;
}

const differing = (edges) => edges.filter(({ ours, theirs }) => ours.join("|") !== theirs.join("|"));

describe.skipIf(!process.env.KEC_DATA_DIR)("the authors' edges", () => {
  test("with NLTK's polarities, Algorithm 1 gives every dev edge that used the right speaker's side", async () => {
    const table = readFileSync(new URL("../../sentiment/fixtures/polarity.tsv", import.meta.url), "utf8");
    const nltk = new Map(table.split("\n").map((line) => line.split("\t")));
    const split = (phrases) =>
      Object.fromEntries(
        ["positive", "negative", "neutral"].map((set) => [set, phrases.filter((phrase) => nltk.get(phrase) === set)]),
      );
    const edges = await edgesSideBySide("dev", ({ xEffect, xReact, oEffect, oReact }) => ({
      speaker: split([...xEffect, ...xReact]),
      others: split([...oEffect, ...oReact]),
    }));
    const comparable = edges.filter(({ rightSide }) => rightSide);
    expect(comparable).toHaveLength(671);
    expect(differing(comparable)).toEqual([]);
  });

  test.each([
    ["dev", 40],
    ["test", 500],
  ])("with our polarities, it gives every such %s edge whose phrases both rate alike", async (part, fewest) => {
    const edges = await edgesSideBySide(part, turnKnowledge);
    const theirPolarity = revealedPolarities(edges);
    const ourPolarity = (phrase) => Object.entries(splitByPolarity([phrase])).find(([, set]) => set.length > 0)?.[0];
    const comparable = edges.filter(
      ({ rightSide, candidates }) =>
        rightSide && candidates.every((phrase) => ourPolarity(phrase) === theirPolarity.get(phrase)),
    );
    expect(comparable.length).toBeGreaterThan(fewest);
    expect(differing(comparable)).toEqual([]);
  });

  test("line up with the training dialogues", async () => {
    const [conversations, edges] = await Promise.all([loadCorpus("reccon-dd", "train"), loadAuthorsEdges("train")]);
    expect(edges.map((rows) => rows.map(({ length }) => length))).toEqual(
      conversations.map(({ turns }) => turns.map((_, target) => Math.min(target, 10) + 1)),
    );
  });
});

test("readPickle names a file that it cannot read", () =>
  expect(readPickle("missing.pkl")).rejects.toThrow(/^missing\.pkl cannot be read/));
