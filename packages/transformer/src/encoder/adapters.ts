// Low-rank adapters (Hu et al., 2022) on each of a layer's six matrices.
import { type Initialiser, initLowRank, type Linear, type LowRank } from "@kec/nn";
import type { Host } from "@kec/runtime";
import type { EncoderLayer } from "./model.js";

type Matrix = "query" | "key" | "value" | "output" | "up" | "down";
export type LayerAdapters = Record<Matrix, LowRank>;

function matricesOf<Layer extends EncoderLayer | Host<EncoderLayer>>({
  attention: { query, key, value, output },
  feedForward: { up, down },
}: Layer): [Matrix, Layer["feedForward"]["up"]][] {
  return Object.entries({ query, key, value, output, up, down }) as [Matrix, Layer["feedForward"]["up"]][];
}

export function initAdapters(init: Initialiser, layer: Host<EncoderLayer>, rank: number): Host<LayerAdapters> {
  const entries = matricesOf(layer).map(([name, matrix]) => [name, initLowRank(init, matrix, rank)]);
  return Object.fromEntries(entries);
}

/** The layers, with `adapters` on the top ones. It takes tensors or arrays. */
export function withAdapters<Layer extends EncoderLayer | Host<EncoderLayer>>(
  layers: readonly Layer[],
  adapters: readonly (LayerAdapters | Host<LayerAdapters>)[],
): Layer[] {
  return layers.map((layer, at) => {
    const own = adapters[at - layers.length + adapters.length];
    if (!own) return layer;
    const adapted = matricesOf(layer).map(([name, matrix]) => [name, { ...matrix, lowRank: own[name] }]);
    const { up, down, ...attention }: Record<Matrix, Linear> = Object.fromEntries(adapted);
    return {
      attention: { ...layer.attention, ...attention },
      feedForward: { ...layer.feedForward, up, down },
    } as Layer;
  });
}
