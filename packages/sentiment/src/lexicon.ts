// data/first-senses.txt has a sorted line per word, such as `good a60n40r30`: for each part of speech, most senses
// first, the positive and negative scores of its first sense in eighths. It is searched as it is, with no parsing.
import { readFileSync } from "node:fs";

/** Noun, verb, adjective, adverb. */
export type PartOfSpeech = "n" | "v" | "a" | "r";

/** Scores are in eighths, which keeps Equation 2's comparison exact. What remains of 8 is the neutral score. */
export interface Sense {
  part: PartOfSpeech;
  positive: number;
  negative: number;
}

/** WordNet's regular inflections: a part of speech, an ending, and what replaces it in the base form. */
const INFLECTIONS: [PartOfSpeech, RegExp, string][] = [
  ["v", /(s|ed|ing)$/, ""],
  ["v", /ies$/, "y"],
  ["v", /(ed|ing)$/, "e"],
  ["v", /es$/, ""],
  ["n", /s$/, ""],
  ["n", /(s|x|z|ch|sh)es$/, "$1"],
  ["n", /ies$/, "y"],
  ["n", /men$/, "man"],
  ["a", /(er|est)$/, ""],
  ["a", /(er|est)$/, "e"],
];

let table: string | undefined;

function listedSenses(word: string): Sense[] {
  table ??= readFileSync(new URL("../data/first-senses.txt", import.meta.url), "latin1");
  let low = 0;
  let high = table.length;
  while (low < high) {
    const start = table.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const space = table.indexOf(" ", start);
    const end = table.indexOf("\n", space);
    const listed = table.slice(start, space);
    if (listed < word) low = end + 1;
    else if (listed > word) high = start;
    else {
      return Array.from(table.slice(space, end).matchAll(/([nvar])(\d)(\d)/g), ([, part, positive, negative]) => ({
        part: part as PartOfSpeech,
        positive: Number(positive),
        negative: Number(negative),
      }));
    }
  }
  return [];
}

/** The first sense of each way to read a lower-case word: as it is listed, then as an inflected form. */
export function firstSenses(word: string): Sense[] {
  const inflected = INFLECTIONS.filter(([, ending]) => ending.test(word)).flatMap(([part, ending, replacement]) =>
    listedSenses(word.replace(ending, replacement)).filter((sense) => sense.part === part),
  );
  return [...listedSenses(word), ...inflected];
}
