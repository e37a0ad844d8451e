import { isCyrillic } from "../text/language.js";
import { readingsOf } from "../text/morphology.js";
import { foldSpelling } from "../text/words.js";

/** A word that a key can serve. Of several keys for one word, the lowest rank wins. */
export interface Claim {
  word: string;
  rank: number;
  byLemma: boolean;
}

/** OpenCorpora's parts of speech as the Universal tags of RusVectores' keys. */
const UNIVERSAL_TAGS: Record<string, string> = {
  NOUN: "NOUN",
  ADJF: "ADJ",
  ADJS: "ADJ",
  COMP: "ADJ",
  VERB: "VERB",
  INFN: "VERB",
  PRTF: "VERB",
  PRTS: "VERB",
  GRND: "VERB",
  ADVB: "ADV",
  PRED: "ADV",
  NUMR: "NUM",
  INTJ: "INTJ",
};

function fold(word: string): string {
  return foldSpelling(word).toLowerCase();
}

/** What to look for, best first: the word itself, its lemmas with their tags, then any entry for it or for a lemma. */
function candidates(word: string): string[] {
  const folded = fold(word);
  const lemmas = (isCyrillic(word) ? readingsOf(folded) : []).map((reading) => ({
    lemma: fold(reading.normalize().word),
    tag: UNIVERSAL_TAGS[reading.tag.POS ?? ""] ?? "X",
  }));
  return [
    ...new Set([
      folded,
      ...lemmas.map(({ lemma, tag }) => `${lemma}_${tag}`),
      `${folded}_*`,
      ...lemmas.flatMap(({ lemma }) => [lemma, `${lemma}_*`]),
    ]),
  ];
}

/** Finds the wanted words that a file's key can serve: "пить_VERB" serves "пьет", and "Ёлка" serves "елка". */
export function keyMatcher(words: readonly string[]): (key: string) => Claim[] {
  const claims = new Map<string, Claim[]>();
  for (const word of words) {
    for (const [rank, candidate] of candidates(word).entries()) {
      const byLemma = candidate.replace(/_([A-Z]+|\*)$/, "") !== fold(word);
      claims.set(candidate, [...(claims.get(candidate) ?? []), { word, rank, byLemma }]);
    }
  }
  return (key: string): Claim[] => {
    const [, base, tag] = /^(.+)_([A-Z]+)$/.exec(key) ?? [key, key, undefined];
    const folded = fold(base);
    const found = (tag ? [`${folded}_${tag}`, `${folded}_*`] : [folded]).flatMap((name) => claims.get(name) ?? []);
    // "apple" is a better vector for "apple" than "Apple" is.
    return base === base.toLowerCase() ? found : found.map((claim) => ({ ...claim, rank: claim.rank + 0.5 }));
  };
}
