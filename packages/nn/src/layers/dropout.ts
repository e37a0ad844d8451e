import type { Random } from "@kec/core-graph";
import { cycle, floats, type NdArray, type Tensor, tf } from "@kec/runtime";

/** A model takes this as an argument: `NO_DROPOUT` to predict, the training loop's own to train. */
export type Dropout = (x: Tensor, rate: number) => Tensor;

export const NO_DROPOUT: Dropout = (x) => x;

/** Prime, so that rows of any width meet the noise at different offsets. */
const NOISE_LENGTH = 65_521;
const SITE_STRIDE = 25_013;

/** One step's randomness. It is an input of the graph, so a resumed run repeats it exactly. */
export function dropoutNoise(random: Random): NdArray {
  const noise = new Float32Array(NOISE_LENGTH);
  for (let at = 0; at < noise.length; at++) noise[at] = random();
  return floats(noise);
}

/** Each call reads the noise from another offset, repeating it as needed: far cheaper than a draw per element. */
export function createDropout(noise: Tensor): Dropout {
  let offset = 0;
  return (x: Tensor, rate: number): Tensor => {
    if (rate === 0) return x;
    offset = (offset + SITE_STRIDE) % NOISE_LENGTH;
    const rotated = tf.concat([tf.slice(noise, offset), tf.slice(noise, 0, offset)]);
    const kept = tf.div(tf.cast(tf.greaterEqual(rotated, rate), "float32"), 1 - rate);
    return tf.mul(x, cycle(kept, x.shape));
  };
}
