// Examples as arrays. A source is encoded once however many answers it has. Sources, and each decoder's answers, are
// laid end to end in L lanes of T steps, so that almost nothing is spent on padding.
import { floats, type Host, ints, sizeOf, type Tensor } from "@kec/runtime";
import { fillLanes } from "./lanes.js";
import type { Example, Seq2Seq } from "./model.js";
import { mapNamed } from "./named.js";
import { BOUNDARY, UNKNOWN, type Vocabulary } from "./vocabulary.js";

/** How one direction of the encoder reads the lanes. */
interface Direction {
  continues: Tensor; // [T, L], 0 at the word where it begins a source
  ends: Tensor; // [B], the slot where it ends each
}

export interface Sources {
  words: Tensor; // [T, L]
  forward: Direction;
  backward: Direction;
}

/** The right words after a state, at most K of them, padded with weight 0. */
export interface Predictions {
  words: Tensor;
  weights: Tensor;
}

export interface Answers {
  words: Tensor; // [T, L]
  continues: Tensor; // [T, L, 1], 0 at an answer's first word
  owners: Tensor; // [T, L], the source that the word answers
  first: Predictions; // [B, K], from each source's opening state
  later: Predictions; // [T, L, K], from the state after each word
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
  const { steps, lanes, slotOf } = fillLanes(sources.map(({ length }) => length));
  const [shape, axes] = [
    [steps, lanes],
    ["source steps", "source lanes"],
  ];
  const words = new Int32Array(steps * lanes);
  for (const [at, source] of sources.entries()) {
    for (const [position, word] of source.entries()) words[slotOf(at, position)] = word;
  }
  function direction(begins: number[], ends: number[]): Host<Direction> {
    const continues = new Float32Array(steps * lanes).fill(1);
    for (const slot of begins) continues[slot] = 0;
    return { continues: floats(continues, shape, axes), ends: ints(ends, [sources.length], ["sources"]) };
  }
  const firsts = sources.map((_, at) => slotOf(at, 0));
  const lasts = sources.map(({ length }, at) => slotOf(at, length - 1));
  return { words: ints(words, shape, axes), forward: direction(firsts, lasts), backward: direction(lasts, firsts) };
}

function noPredictions(shape: number[], axes: string[]): Host<Predictions> {
  const size = sizeOf(shape);
  return { words: ints(new Int32Array(size), shape, axes), weights: floats(new Float32Array(size), shape, axes) };
}

function packAnswers(name: string, bySource: IndexedAnswer[][], choices: number, scale: number): Host<Answers> {
  const answers = bySource.flatMap((own, owner) =>
    own.map(({ words, weight }, choice) => ({ words, weight, owner, choice })),
  );
  // An answer's last word is predicted but never read.
  const { steps, lanes, slotOf } = fillLanes(answers.map(({ words }) => words.length - 1));
  const [read, owners] = [new Int32Array(steps * lanes), new Int32Array(steps * lanes)];
  const continues = new Float32Array(steps * lanes);
  const grid = [`${name} steps`, `${name} lanes`];
  const first = noPredictions([bySource.length, choices], ["sources", "choices"]);
  const later = noPredictions([steps, lanes, choices], [...grid, "choices"]);
  for (const [at, { words, weight, owner, choice }] of answers.entries()) {
    for (const [position, word] of words.entries()) {
      const slot = slotOf(at, position - 1);
      if (position > 0) {
        read[slot] = words[position - 1];
        owners[slot] = owner;
        continues[slot] = Number(position > 1);
      }
      const [predictions, place] = position === 0 ? [first, owner * choices + choice] : [later, slot * choices];
      predictions.words.data[place] = word;
      predictions.weights.data[place] = weight * scale;
    }
  }
  return {
    words: ints(read, [steps, lanes], grid),
    continues: floats(continues, [steps, lanes, 1], grid),
    owners: ints(owners, [steps, lanes], grid),
    first,
    later,
  };
}

/** `scale` multiplies every weight. */
export function packBatch(examples: readonly IndexedExample[], scale = 1): Host<Batch> {
  const lists = examples.flatMap(({ answers }) => Object.values(answers));
  const choices = lists.reduce((most, { length }) => Math.max(most, length), 1);
  return {
    sources: packSources(examples.map(({ source }) => source)),
    answers: mapNamed(examples[0].answers, (_, name) =>
      packAnswers(
        name,
        examples.map(({ answers }) => answers[name]),
        choices,
        scale,
      ),
    ),
  };
}
