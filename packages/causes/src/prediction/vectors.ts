import { createTextEncoder } from "@kec/transformer";
import { memoiseBatches } from "../memoise.js";
import type { Model } from "../model/model.js";
import { keyOf, type Tokens } from "../text/table.js";
import { extractFeatures, featuresOf } from "../training/features.js";

/** Several batches' worth, so that a turn encoded for its emotion is still there for the graph. */
const REMEMBERED_TEXTS = 4096;

/** The encoder's pooled vector for each text. */
export interface Vectors {
  of(texts: readonly Tokens[]): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

export function encoderVectors({ encoder, architecture }: Pick<Model, "encoder" | "architecture">): Vectors {
  const textEncoder = createTextEncoder(encoder, architecture.pooling);
  return {
    of: memoiseBatches(keyOf, (texts) => textEncoder.encode(texts), REMEMBERED_TEXTS),
    dispose: (): Promise<void> => textEncoder.dispose(),
  };
}

export function cachedVectors(model: Pick<Model, "encoder" | "architecture">): Vectors {
  return {
    of: async (texts) => featuresOf(await extractFeatures(model, [[...texts]]), texts),
    dispose: async () => {},
  };
}
