import { chunks } from "@kec/core-graph";
import { type Beam, beamSearch, type Continuations, NO_DROPOUT } from "@kec/nn";
import { compile, floats, type Host, ints, type NdArray, type Program, type Tensor, tf } from "@kec/runtime";
import { indexSource, packSources, type Sources } from "./batch.js";
import type { Seq2Seq } from "./model.js";
import { mapNamed } from "./named.js";
import { type Decoder, decoderStep, encode, type Network } from "./network.js";
import { BOUNDARY, UNKNOWN } from "./vocabulary.js";

/** Live beams in one step. More would push the [beams, vocabulary] scores out of the cache. */
const ROWS_AT_ONCE = 640;

export interface Generated {
  tokens: string[];
  logProbability: number;
}

export interface Generator<Name extends string = string> {
  /** For each source and decoder, up to `beams` distinct answers, likeliest first. None is empty or has an unknown word. */
  generate(sources: readonly (readonly string[])[]): Promise<Record<Name, Generated[]>[]>;
  /** Frees the native memory. */
  dispose(): Promise<void>;
}

interface StepInputs {
  earlier: Tensor; // [earlier rows, H]
  parents: Tensor; // [rows]
  words: Tensor; // [rows]
}

interface StepOutputs {
  states: Tensor; // [rows, H]
  values: Tensor; // [rows, candidates]
  indices: Tensor; // [rows, candidates]
}

function compileStep(weights: Host<Decoder>, candidates: number): Program<StepInputs, StepOutputs> {
  return compile(({ earlier, parents, words }: StepInputs, decoder: Decoder) => {
    const { states, next } = decoderStep(decoder, words, tf.gather(earlier, parents));
    return { states, ...tf.topk(next, Math.min(candidates, next.shape[1] as number)) };
  }, weights);
}

/** Drops the unknown word, and the end of an answer that has not begun, keeping the rest in order. */
function allowed({ values, indices }: Host<StepOutputs>, isFirst: boolean): Continuations {
  const [rows, width] = values.shape;
  const [tokens, logProbabilities] = [indices.data, values.data];
  for (let row = 0; row < rows; row++) {
    const end = (row + 1) * width;
    let kept = row * width;
    for (let at = kept; at < end; at++) {
      if (tokens[at] === UNKNOWN || (isFirst && tokens[at] === BOUNDARY)) continue;
      tokens[kept] = tokens[at];
      logProbabilities[kept++] = logProbabilities[at];
    }
    logProbabilities.fill(Number.NEGATIVE_INFINITY, kept, end);
  }
  return { tokens, logProbabilities };
}

/** Beam search over a model's present weights. Nothing is compiled until the first call. */
export function createGenerator<Name extends string>(model: Seq2Seq<Name>, { beams = 10 } = {}): Generator<Name> {
  const encoder = compile(
    (sources: Sources, network: Network) => encode(network, model.settings, sources, NO_DROPOUT),
    { ...model.weights, decoders: {} },
  );
  // Two more than the beams: the unknown word and the end may both be among the best.
  const steps = mapNamed(model.targets, (_, name) => compileStep(model.weights.decoders[name], beams + 2));

  async function decode(name: Name, encoded: NdArray): Promise<Generated[][]> {
    let states = encoded;
    async function step(live: Beam[]): Promise<Continuations> {
      const column = (read: (beam: Beam) => number): NdArray => ints(live.map(read), [live.length], ["rows"]);
      const outputs = await steps[name].run({
        earlier: floats(states.data, states.shape, ["earlier rows"]),
        parents: column(({ parent }) => parent),
        words: column(({ tokens }) => tokens.at(-1) ?? BOUNDARY),
      });
      states = outputs.states;
      return allowed(outputs, live[0].tokens.length === 0);
    }
    const { maxSteps } = model.settings;
    const found = await beamSearch({ inputs: encoded.shape[0], beams, maxSteps, endToken: BOUNDARY, step });
    return found.map((hypotheses) =>
      hypotheses.map(({ tokens, score }) => ({
        tokens: tokens.map((token) => model.targets[name].wordAt(token)),
        logProbability: score,
      })),
    );
  }

  return {
    async generate(sources: readonly (readonly string[])[]): Promise<Record<Name, Generated[]>[]> {
      const results = sources.map(() => mapNamed(model.targets, (): Generated[] => []));
      const shortestFirst = [...sources.keys()].sort((a, b) => sources[a].length - sources[b].length);
      for (const group of chunks(shortestFirst, Math.ceil(ROWS_AT_ONCE / beams))) {
        const encoded = await encoder.run(packSources(group.map((at) => indexSource(model.source, sources[at]))));
        for (const name of Object.keys(steps) as Name[]) {
          for (const [row, answers] of (await decode(name, encoded)).entries()) results[group[row]][name] = answers;
        }
      }
      return results;
    },
    async dispose(): Promise<void> {
      await encoder.dispose();
      for (const name of Object.keys(steps) as Name[]) await steps[name].dispose();
    },
  };
}
