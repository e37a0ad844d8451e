// Chooses each word's part of speech from its neighbours. A trained tagger is slow to load, and on phrases of a word
// or two it errs often: the one that the paper used calls "sad" a noun, finds no such noun, and drops the phrase.
import { firstSenses, type PartOfSpeech, type Sense } from "./lexicon.js";

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}

const BEFORE_NOUN: ReadonlySet<string> = wordSet(
  "a an the this these those my your his her its our their some any no another each every all both",
);
const BEFORE_VERB: ReadonlySet<string> = wordSet(
  "i you he she it we they personx persony to can cannot could will would shall should may might must",
);
const OTHER_FUNCTION_WORDS: ReadonlySet<string> = wordSet(
  "me him us them that who what which and or but if because so as than while of in on at by for from with without " +
    "about into over under after before through like one two three",
);
const AUXILIARIES: ReadonlySet<string> = wordSet("am is are was were be been being has have had do does did");
/** SentiWordNet rates these adjectives negative. They are common reactions, and never negative in the authors' data. */
const MISRATED: ReadonlySet<string> = wordSet("relieved relaxed glad");

function isFunctionWord(word: string): boolean {
  return BEFORE_NOUN.has(word) || BEFORE_VERB.has(word) || OTHER_FUNCTION_WORDS.has(word);
}

/** The parts of speech to try, in order, before the word's commonest. */
function likelyParts(words: readonly string[], index: number): PartOfSpeech[] {
  const previous = words[index - 1];
  const next = words[index + 1];
  const endsGroup = next === undefined || isFunctionWord(next);
  if (AUXILIARIES.has(words[index]) || BEFORE_VERB.has(previous)) return ["v"];
  if (BEFORE_NOUN.has(previous)) return endsGroup ? ["n"] : ["a", "n"];
  if (previous === undefined && next !== undefined) return ["v"];
  return ["a"];
}

/** A sense for each content word of the phrase that SentiWordNet lists. */
export function phraseSenses(phrase: string): Sense[] {
  const words =
    phrase
      .toLowerCase()
      .replace(/n['’]t\b/g, " not")
      .replace(/['’](s|m|re|ve|ll|d)\b/g, "")
      .match(/\p{L}+(?:-\p{L}+)*/gu) ?? [];
  return words.flatMap((word, index) => {
    if (isFunctionWord(word)) return [];
    const senses = firstSenses(word).filter(({ part }) => part !== "a" || !MISRATED.has(word));
    const likely = likelyParts(words, index).flatMap((part) => senses.filter((sense) => sense.part === part));
    return [...likely, ...senses].slice(0, 1);
  });
}
