// Trees whose arrays may be in a device's memory.
import { type AnyArray, DeviceArray, type NdArray } from "../array.js";
import type { Tensor } from "../tf.js";
import { arraysOf, type Host, mapAnyArrays } from "../tree.js";

/** The tree `T` with an array, on the host or the device, wherever it has a tensor. */
export type Placed<T> = T extends Tensor ? AnyArray : T extends object ? { [K in keyof T]: Placed<T[K]> } : T;

/** Copies what is on the device, and leaves it there. */
export async function toHost<T>(tree: Placed<T>): Promise<Host<T>> {
  const arrays: NdArray[] = [];
  for (const array of arraysOf(tree)) arrays.push(array instanceof DeviceArray ? await array.read() : array);
  let next = 0;
  return mapAnyArrays(tree, () => arrays[next++]);
}

/** Frees what is on the device. */
export function release(tree: unknown): void {
  for (const array of arraysOf(tree)) if (array instanceof DeviceArray) array.release();
}
