// Examples as arrays. A source is encoded once however many answers it has, and answers are laid end to end in L lanes
// of T steps, so that almost nothing is spent on padding.
import { floats, type Host, ints, type Tensor } from "@kec/runtime";
import type { Example, Seq2Seq } from "./model.js";
import { mapNamed } from "./named.js";
import { BOUNDARY, UNKNOWN, type Vocabulary } from "./vocabulary.js";

export interface Sources {
  words: Tensor; // [S, B]
  mask: Tensor; // [S, B], 1 at a word
}

export interface Answers {
  words: Tensor; // [T, L]
  continues: Tensor; // [T, L, 1], 0 at an answer's first word
  owners: Tensor; // [T, L], the source that the word answers
  /** A predictions: the row of the state that makes each (sources first, then lanes), its right word and its weight. */
  prefixes: Tensor; // [A]
  gold: Tensor; // [A]
  weights: Tensor; // [A, 1]
}

export interface Batch {
  sources: Sources;
  answers: Record<string, Answers>;
}

interface IndexedAnswer {
  /** The end is the last, unless the answer was cut. */
  words: number[];
  weight: number;
}

export interface IndexedExample {
  source: number[];
  answers: Record<string, IndexedAnswer[]>;
}

export function indexSource(vocabulary: Vocabulary, words: readonly string[]): number[] {
  return words.length === 0 ? [UNKNOWN] : words.map((word) => vocabulary.indexOf(word));
}

/** Scales the weights so that the examples' losses sum to the mean over decoders of each one's weighted mean loss. */
export function indexExamples<Name extends string>(
  model: Seq2Seq<Name>,
  examples: readonly Example<Name>[],
  averageOverTokens: boolean,
): IndexedExample[] {
  const decoders = Object.keys(model.targets).length;
  const totals = mapNamed(model.targets, (_, name) =>
    examples.flatMap(({ targets }) => targets[name]).reduce((sum, { weight }) => sum + weight, 0),
  );
  return examples.map(({ source, targets }) => ({
    source: indexSource(model.source, source),
    answers: mapNamed(model.targets, (vocabulary, name) =>
      targets[name].map(({ tokens, weight }) => {
        const words = [...tokens.map((word) => vocabulary.indexOf(word)), BOUNDARY].slice(0, model.settings.maxSteps);
        return { words, weight: weight / (totals[name] * decoders * (averageOverTokens ? words.length : 1)) };
      }),
    ),
  }));
}

export function packSources(sources: readonly (readonly number[])[]): Host<Sources> {
  const shape = [sources.reduce((most, { length }) => Math.max(most, length), 1), sources.length];
  const [words, mask] = [new Int32Array(shape[0] * shape[1]), new Float32Array(shape[0] * shape[1])];
  for (const [column, source] of sources.entries()) {
    for (const [step, word] of source.entries()) {
      words[step * sources.length + column] = word;
      mask[step * sources.length + column] = 1;
    }
  }
  const axes = ["source steps", "sources"];
  return { words: ints(words, shape, axes), mask: floats(mask, shape, axes) };
}

/** Puts each run, the longest first, in the first lane with room. */
function fillLanes(lengths: readonly number[], steps: number): { lanes: number; places: [number, number][] } {
  const used = [0];
  const places = lengths.map((length): [number, number] => {
    const roomy = used.findIndex((taken) => taken + length <= steps);
    const lane = roomy < 0 ? used.push(0) - 1 : roomy;
    used[lane] += length;
    return [lane, used[lane] - length];
  });
  return { lanes: used.length, places };
}

function packAnswers(name: string, bySource: IndexedAnswer[][], steps: number, scale: number): Host<Answers> {
  const answers = bySource
    .flatMap((own, owner) => own.map(({ words, weight }) => ({ words, weight, owner })))
    .sort((a, b) => b.words.length - a.words.length);
  // An answer's last word is predicted but never read.
  const { lanes, places } = fillLanes(
    answers.map(({ words }) => words.length - 1),
    steps,
  );
  const [read, owners] = [new Int32Array(steps * lanes), new Int32Array(steps * lanes)];
  const continues = new Float32Array(steps * lanes);
  // One weightless prediction, so that no array is empty.
  const [prefixes, gold, weights] = [[0], [BOUNDARY], [0]];
  for (const [at, { words, weight, owner }] of answers.entries()) {
    const [lane, start] = places[at];
    for (const [position, word] of words.entries()) {
      const slot = (start + position - 1) * lanes + lane;
      if (position > 0) {
        read[slot] = words[position - 1];
        owners[slot] = owner;
        continues[slot] = Number(position > 1);
      }
      prefixes.push(position === 0 ? owner : bySource.length + slot);
      gold.push(word);
      weights.push(weight * scale);
    }
  }
  const [grid, list] = [["steps", `${name} lanes`], [`${name} predictions`]];
  return {
    words: ints(read, [steps, lanes], grid),
    continues: floats(continues, [steps, lanes, 1], grid),
    owners: ints(owners, [steps, lanes], grid),
    prefixes: ints(prefixes, [gold.length], list),
    gold: ints(gold, [gold.length], list),
    weights: floats(weights, [gold.length, 1], list),
  };
}

/** `scale` multiplies every weight. */
export function packBatch(examples: readonly IndexedExample[], scale = 1): Host<Batch> {
  const all = examples.flatMap(({ answers }) => Object.values(answers).flat());
  const steps = all.reduce((most, { words }) => Math.max(most, words.length - 1), 1);
  return {
    sources: packSources(examples.map(({ source }) => source)),
    answers: mapNamed(examples[0].answers, (_, name) =>
      packAnswers(
        name,
        examples.map(({ answers }) => answers[name]),
        steps,
        scale,
      ),
    ),
  };
}
