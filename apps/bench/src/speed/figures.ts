import { KecError } from "@kec/core-graph";
import { compile, floats, type NdArray, namedArrays, type Tensor, tf } from "@kec/runtime";
import { timed } from "./contest.js";

/** Well above float32 rounding and the four decimals of kec's probabilities, and far below any real difference. */
const TOLERANCE = 1e-3;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function fullGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.floor(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export function peerDiffers(how: string): KecError {
  return new KecError("PEER_DIFFERS", `The peer ran another model, so the times cannot be compared: ${how}.`);
}

export function compareNumbers(ours: number[], peer: number[], exact: boolean): { largestDifference: number } {
  if (ours.length !== peer.length) throw peerDiffers(`it gave ${peer.length} numbers against ${ours.length}`);
  // Relative above 1, as for a trained network's gradient.
  const differences = ours.map((value, at) => Math.abs(value - peer[at]) / Math.max(1, Math.abs(peer[at])));
  const largestDifference = differences.reduce((most, difference) => Math.max(most, difference), 0);
  if (exact && !(largestDifference < TOLERANCE)) throw peerDiffers(`an answer differs by ${largestDifference}`);
  return { largestDifference };
}

/** A multiplication and an addition for each entry of each matrix. A backward pass costs twice as much again. */
export function flopsPerRow(weights: unknown): number {
  const matrices = [...namedArrays(weights).values()].filter(({ shape }) => shape.length === 2);
  return 2 * sum(matrices.map(({ data }) => data.length));
}

/** The best float32 rate, in FLOP/s. The products are chained, so that copying in and out counts for little. */
export async function measureMatrixPeak(): Promise<number> {
  const [rows, width, products] = [2048, 768, 16];
  const filled = (height: number): NdArray => floats(new Float32Array(height * width).fill(1 / width), [height, width]);
  const program = compile(
    (x: Tensor, weights: Tensor[]) => weights.reduce((product, weight) => tf.matMul(product, weight), x),
    Array.from({ length: products }, () => filled(width)),
  );
  const x = filled(rows);
  const seconds: number[] = [];
  while (seconds.length < 15) seconds.push((await timed(() => program.run(x))).seconds);
  await program.dispose();
  return (2 * rows * width * width * products) / Math.min(...seconds);
}
