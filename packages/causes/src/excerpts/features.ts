// What the picker knows of a sentence. It needs no encoder, so it costs `explain` almost nothing. S: sentences.
import { crc32 } from "node:zlib";
import type { Emotion } from "@kec/core-graph";
import { floats, type Host, ints, type Tensor } from "@kec/runtime";
import { type Sentence, wordsOf } from "./sentences.js";

/** Features are hashed into this many weights. */
export const SLOTS = 16_384;
const FEATURES_PER_SENTENCE = 64;

/** A cause, and the emotional turn `distance` turns after it. */
export interface CauseLink {
  source: { text: string };
  target: { text: string; emotion: Emotion };
  distance: number;
}

export type Feature = [slot: number, value: number];

/** Both [S, FEATURES_PER_SENTENCE], padded with the value 0. */
export interface FeatureBatch {
  slots: Tensor;
  values: Tensor;
}

function feature(name: string, value: number | boolean): Feature {
  return [crc32(name) % SLOTS, Number(value)];
}

/** Each sentence's place and form, alone and for this kind of link, and then its words. */
export function featuresOf({ target, distance }: CauseLink, sentences: readonly Sentence[]): Feature[][] {
  const contexts = ["any", `distance ${Math.min(distance, 2)}`, target.emotion === "happiness" ? "glad" : "not glad"];
  const echoed = new Set(wordsOf(target.text));
  const lengths = sentences.map(({ words }) => words.length);
  const [total, longest] = [lengths.reduce((sum, length) => sum + length, 0), Math.max(...lengths)];
  return sentences.map(({ words, mark }, at) => {
    const distinct = [...new Set(words)];
    const form = Object.entries({
      bias: 1,
      first: at === 0,
      last: at === sentences.length - 1,
      place: at / sentences.length,
      sentences: Math.log(sentences.length),
      length: Math.log1p(words.length),
      share: words.length / total,
      longest: words.length === longest,
      short: words.length <= 2,
      question: mark === "?",
      exclamation: mark === "!",
      echoed: distinct.filter((word) => echoed.has(word)).length / (1 + words.length),
    });
    return [
      ...contexts.flatMap((context) => form.map(([name, value]) => feature(`${context}: ${name}`, value))),
      feature(`opens with: ${words[0]}`, 1),
      ...distinct.map((word) => feature(word, distinct.length ** -0.5)),
    ].slice(0, FEATURES_PER_SENTENCE);
  });
}

export function batchFeatures(sentences: readonly Feature[][]): Host<FeatureBatch> {
  const size = sentences.length * FEATURES_PER_SENTENCE;
  const [slots, values] = [new Int32Array(size), new Float32Array(size)];
  for (const [row, features] of sentences.entries()) {
    for (const [column, [slot, value]] of features.entries()) {
      slots[row * FEATURES_PER_SENTENCE + column] = slot;
      values[row * FEATURES_PER_SENTENCE + column] = value;
    }
  }
  const shape = [sentences.length, FEATURES_PER_SENTENCE];
  return { slots: ints(slots, shape, ["sentences"]), values: floats(values, shape, ["sentences"]) };
}
