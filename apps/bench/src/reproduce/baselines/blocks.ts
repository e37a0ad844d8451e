import type { BlockConfig } from "@kec/transformer";

/** The transformer blocks of SKAIG and KAG, as KEC's authors set them. */
export function blockConfig(width: number, feedForwardWidth: number): BlockConfig {
  return { width, feedForwardWidth, heads: 6, epsilon: 1e-5, dropout: 0, attentionDropout: 0 };
}
