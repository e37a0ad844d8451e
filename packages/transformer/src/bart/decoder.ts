// Runs BART for a batch of beam searches. I: inputs still searching, B: places for each one's beams.
import type { Beam, Continuations } from "@kec/nn";
import { compile, type Host, ints, type NdArray, type Tensor, tf, zeros } from "@kec/runtime";
import { packTexts } from "../encoder/packing.js";
import { append, biasFor, type Cache, mapCache, resize } from "./cache.js";
import { type BartConfig, type BartWeights, decodeStep, encodeSources, type Sources, type Step } from "./model.js";

/** The `count` likeliest next tokens of each live beam. Call it once for each step, in order. */
export type Advance = (live: Beam[], count: number) => Promise<Continuations>;

export interface Decoder {
  start(sequences: number[][]): Promise<Advance>;
  dispose(): Promise<void>;
}

function sourcesOf(sequences: number[][], config: BartConfig): Host<Sources> {
  const packed = packTexts(sequences, config.encoder);
  const longest = Math.max(...sequences.map(({ length }) => length));
  const places = ints(new Int32Array(sequences.length * longest), [sequences.length, longest], ["texts", "source"]);
  for (const [place, text] of packed.owners.data.entries()) {
    if (text >= 0) places.data[text * longest + packed.positions.data[place]] = place;
  }
  return { packed, places };
}

function withColumnAxis(cache: Cache, name: string): Cache {
  return mapCache(cache, (array) => ({ ...array, axes: ["inputs", undefined, name] }));
}

/** Gives each live beam one of I × B places. The beams of an input are neighbours in `live`. */
function seat(live: Beam[]): { inputs: number[]; beams: number; places: number[] } {
  const inputs = [...new Set(live.map(({ input }) => input))];
  const ranks = live.map((beam, row) => row - live.findIndex(({ input }) => input === beam.input));
  const beams = Math.max(...ranks) + 1;
  return { inputs, beams, places: live.map(({ input }, row) => inputs.indexOf(input) * beams + ranks[row]) };
}

function rowsAt({ data, shape: [, width] }: NdArray, places: number[]): number[] {
  return places.flatMap((place) => [...data.subarray(place * width, (place + 1) * width)]);
}

export function createDecoder(weights: Host<BartWeights>, config: BartConfig, startToken: number): Decoder {
  const encoder = compile(
    (sources: Sources, constants: BartWeights) => encodeSources(constants, config, sources),
    weights,
  );
  // Only the size of `wanted` is read: as a named axis, it can change without another compilation.
  const decoder = compile(({ step, wanted }: { step: Step; wanted: Tensor }, constants: BartWeights) => {
    const { logProbabilities, added } = decodeStep(constants, config, step);
    return { best: tf.topk(logProbabilities, wanted.size), added };
  }, weights);

  async function start(sequences: number[][]): Promise<Advance> {
    let source = withColumnAxis(await encoder.run(sourcesOf(sequences, config)), "source");
    let past = withColumnAxis(
      mapCache(source, ({ shape }) => zeros(shape.with(2, 0))),
      "past",
    );
    let searching = [...sequences.keys()];
    let filled = 0;
    /** For each beam of the previous step, the columns of `past` that hold its tokens. */
    let ancestry: number[][] = sequences.map(() => []);

    return async (live: Beam[], count: number): Promise<Continuations> => {
      const { inputs, beams, places } = seat(live);
      const rows = inputs.map((input) => searching.indexOf(input));
      [source, past, searching] = [resize(source, rows), resize(past, rows, filled + beams), inputs];

      const tokens = ints(new Int32Array(inputs.length * beams), [inputs.length, beams], ["inputs", "beams"]);
      const visible: number[][] = Array.from(tokens.data, () => []);
      for (const [row, beam] of live.entries()) {
        tokens.data[places[row]] = beam.tokens.at(-1) ?? startToken;
        visible[places[row]] = ancestry[beam.parent];
      }
      const sourceBias = biasFor(
        inputs.map((input) => sequences[input].keys()),
        [inputs.length, 1, 1, source[0].keys.shape[2]],
        ["inputs", undefined, undefined, "source"],
      );
      const pastShape = [inputs.length, 1, beams, past[0].keys.shape[2]];
      const diagonal = Array.from({ length: beams }, (_, beam) => [beam]);
      const { best, added } = await decoder.run({
        step: {
          tokens,
          position: ints([live[0].tokens.length]),
          source: { layers: source, bias: sourceBias },
          past: { layers: past, bias: biasFor(visible, pastShape, ["inputs", undefined, "beams", "past"]) },
          ownBias: biasFor(diagonal, [beams, beams], ["beams", "beams"]),
        },
        wanted: zeros([Math.min(count, config.decoder.vocabulary)], ["wanted"]),
      });

      append(past, added, filled);
      ancestry = places.map((place) => [...visible[place], filled + (place % beams)]);
      filled += beams;
      return { tokens: rowsAt(best.indices, places), logProbabilities: rowsAt(best.values, places) };
    };
  }

  return {
    start,
    async dispose(): Promise<void> {
      await Promise.all([encoder.dispose(), decoder.dispose()]);
    },
  };
}
