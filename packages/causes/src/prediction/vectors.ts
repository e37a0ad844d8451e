import { memoiseBatches } from "../memoise.js";
import { type Encoding, openTextEncoder } from "../model/encoding.js";
import { keyOf, type Tokens } from "../text/table.js";

/** Several batches' worth, so that a turn encoded for its emotion is still there for the graph. */
const REMEMBERED_TEXTS = 4096;

/** The encoder's pooled vector for each text. */
export interface Vectors {
  of(texts: readonly Tokens[]): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

export function encoderVectors(model: Encoding): Vectors {
  const textEncoder = openTextEncoder(model);
  return {
    of: memoiseBatches(keyOf, (texts) => textEncoder.encode(texts), REMEMBERED_TEXTS),
    dispose: (): Promise<void> => textEncoder.dispose(),
  };
}
