// The syntactic patterns of Fenogenova et al. (2020), section 2.1.
import type { Sentence, Word } from "./conllu.js";

export interface Match {
  subject: Word;
  /** The word that agrees with the subject: the first auxiliary, or else the verb. */
  finite: Word;
  /** The rest of the event, in the order in which it is written out. */
  predicate: Word[];
}

const NEGATION = /^(не|not|n't|never)$/i;
/** Adverbs that tie a sentence to its context and say nothing of the event. */
const CONNECTIVE =
  /^(also|so|then|however|just|even|too|well|thus|anyway|only|также|так|тогда|затем|потом|поэтому|однако|тоже|вот|тут|там|здесь|впрочем|например|конечно|кстати)$/i;

/** A sentence's dependency tree. */
export class Tree {
  private readonly dependents = new Map<number, Word[]>();

  constructor({ words }: Sentence) {
    for (const word of words) {
      if (!this.dependents.has(word.head)) this.dependents.set(word.head, []);
      this.dependents.get(word.head)?.push(word);
    }
  }

  get root(): Word | undefined {
    return this.dependents.get(0)?.[0];
  }

  /** The dependents of `head` with one of these relations. A subtype such as `aux:pass` must be named in full. */
  under(head: Word, ...relations: string[]): Word[] {
    return (this.dependents.get(head.id) ?? []).filter(({ relation }) => relations.includes(relation));
  }
}

function inOrder(words: Word[]): Word[] {
  return words.toSorted((first, second) => first.id - second.id);
}

function isQuestionWord({ features }: Word): boolean {
  return features.some((feature) => /^PronType=(Int|Rel)/.test(feature));
}

/** Without their number or their clause, "в 1878 году" and "после того, как…" say nothing. */
function standsAlone(tree: Tree, oblique: Word): boolean {
  const isDate = tree.under(oblique, "amod").some(({ form }) => /\d/.test(form));
  return !isDate && oblique.lemma !== "то" && !isQuestionWord(oblique);
}

/** An argument without its adjectives and clauses: "в модном кафе" gives "в кафе". */
function argument(tree: Tree, head: Word): Word[] {
  const kept = tree.under(
    head,
    "case",
    "det",
    "nmod:poss",
    "compound",
    "nummod",
    "nummod:gov",
    "flat",
    "flat:name",
    "flat:foreign",
  );
  return inOrder([head, ...kept, ...kept.flatMap((word) => tree.under(word, "fixed", "case"))]);
}

/** A verb with the words that it cannot do without: auxiliaries, negation, "to" and particles. */
function verbGroup(tree: Tree, verb: Word): Word[] {
  const negations = tree.under(verb, "advmod").filter(({ form, lemma }) => NEGATION.test(form) || NEGATION.test(lemma));
  const markers = tree.under(verb, "mark").filter(({ upos }) => upos === "PART");
  return [verb, ...tree.under(verb, "aux", "aux:pass", "cop", "compound:prt"), ...negations, ...markers];
}

/**
 * The events of a sentence whose root is a verb with a subject:
 * - nsubj + root + obj, iobj or xcomp ("хочет купить дом"), which together are the core;
 * - the core + case + obl, once for each obl;
 * - advmod + the core, once for each adverb.
 */
export function matchPatterns(tree: Tree): Match[] {
  const { root } = tree;
  if (root?.upos !== "VERB") return [];
  const [subject] = tree.under(root, "nsubj");
  // A question states no event, and a verb with a clause ("said that …") is not one without it.
  const isQuestion = tree.under(root, "punct").some(({ form }) => form.includes("?"));
  if (!subject || isQuestion || tree.under(root, "ccomp").length > 0) return [];

  const verbs = [root];
  for (const verb of verbs) verbs.push(...tree.under(verb, "xcomp").slice(0, 1));
  const last = verbs[verbs.length - 1];
  const objects = verbs.flatMap((verb) => tree.under(verb, "obj", "iobj"));
  if (objects.some(isQuestionWord) || tree.under(last, "ccomp").length > 0) return [];
  const group = verbs.flatMap((verb) => [
    ...verbGroup(tree, verb),
    ...(verb.upos === "VERB" ? [] : argument(tree, verb)),
  ]);
  const core = [...group, ...objects.flatMap((object) => argument(tree, object))];

  const obliques = tree.under(last, "obl").filter((word) => standsAlone(tree, word));
  const adverbs = tree
    .under(root, "advmod")
    .filter(
      (word) => word.upos === "ADV" && !group.includes(word) && !CONNECTIVE.test(word.form) && !isQuestionWord(word),
    );
  const additions = [
    ...(objects.length > 0 || verbs.length > 1 || tree.under(root, "compound:prt").length > 0 ? [[]] : []),
    ...obliques.map((oblique) => argument(tree, oblique)),
    ...adverbs.map((adverb) => [adverb]),
  ];
  const finite = inOrder([root, ...tree.under(root, "aux")])[0];
  return additions.map((addition) => {
    const words = inOrder([...new Set([...core, ...addition])]);
    // Fronted arguments go after the verb, so that "кофе Маша пьёт" and "Маша пьёт кофе" are one event.
    const isFronted = (word: Word): boolean => word.id < root.id && !group.includes(word) && !adverbs.includes(word);
    return { subject, finite, predicate: [...words.filter((word) => !isFronted(word)), ...words.filter(isFronted)] };
  });
}
