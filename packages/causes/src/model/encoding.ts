// How a model runs its encoder.
import { createTextEncoder, type Encoder, type TextEncoder, withAdapters } from "@kec/transformer";
import type { Model } from "./model.js";

export type Encoding = Pick<Model, "encoder" | "adapters"> & {
  architecture: Pick<Model["architecture"], "pooling" | "passageTokens">;
};

/** The token that starts each turn of a passage, for a model that reads passages. */
export function openerOf({ architecture, encoder }: Encoding): number | undefined {
  return architecture.passageTokens > 0 ? encoder.tokenizer.encode("")[0] : undefined;
}

/** The encoder's lowest `layers`. */
export function lowerLayers(encoder: Encoder, layers: number = encoder.config.layers): Encoder {
  const kept = encoder.weights.layers.slice(0, layers);
  return {
    ...encoder,
    config: { ...encoder.config, layers: kept.length },
    weights: { ...encoder.weights, layers: kept },
  };
}

export function adaptedEncoder({ encoder, adapters }: Encoding): Encoder {
  return { ...encoder, weights: { ...encoder.weights, layers: withAdapters(encoder.weights.layers, adapters) } };
}

export function openTextEncoder(model: Encoding): TextEncoder {
  return createTextEncoder(adaptedEncoder(model), model.architecture.pooling, openerOf(model));
}
