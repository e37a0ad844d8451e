// Weights, inputs and outputs are trees: nested objects and lists with tensors or arrays at the leaves.
import { type AnyArray, DeviceArray, isNdArray, type NdArray } from "./array.js";
import { type Tensor, tf } from "./tf.js";

/** The tree `T` with an array wherever it has a tensor. */
export type Host<T> = T extends Tensor ? NdArray : T extends object ? { [K in keyof T]: Host<T[K]> } : T;

function mapLeaves<L>(
  tree: unknown,
  isLeaf: (value: unknown) => value is L,
  change: (leaf: L, path: string) => unknown,
  path: string,
): unknown {
  if (isLeaf(tree)) return change(tree, path);
  if (typeof tree !== "object" || tree === null) return tree;
  const visit = (child: unknown, key: string | number): unknown =>
    mapLeaves(child, isLeaf, change, path ? `${path}.${key}` : `${key}`);
  if (Array.isArray(tree)) return tree.map(visit);
  return Object.fromEntries(Object.entries(tree).map(([key, child]) => [key, visit(child, key)]));
}

/** A copy of the tree with each array replaced. Paths read like `layers.0.weight`. */
export function mapArrays<T, Result = T>(tree: T, change: (array: NdArray, path: string) => unknown): Result {
  return mapLeaves(tree, isNdArray, change, "") as Result;
}

export function mapAnyArrays<T, Result = T>(tree: T, change: (array: AnyArray, path: string) => unknown): Result {
  return mapLeaves(tree, (value) => value instanceof DeviceArray || isNdArray(value), change, "") as Result;
}

export function arraysOf(tree: unknown): AnyArray[] {
  const arrays: AnyArray[] = [];
  mapAnyArrays(tree, (array) => arrays.push(array));
  return arrays;
}

export function mapTensors<T, Result = T>(tree: T, change: (tensor: Tensor, path: string) => unknown): Result {
  return mapLeaves(tree, (value): value is Tensor => value instanceof tf.Tensor, change, "") as Result;
}

/** The tree's arrays by path, in order. */
export function namedArrays(tree: unknown): Map<string, NdArray> {
  const arrays = new Map<string, NdArray>();
  mapArrays(tree, (array, path) => arrays.set(path, array));
  return arrays;
}

export function tensorsOf(tree: unknown): Tensor[] {
  const tensors: Tensor[] = [];
  mapTensors(tree, (tensor) => tensors.push(tensor));
  return tensors;
}

/** The tree with its tensors replaced, in order. */
export function withTensors<T>(tree: T, tensors: readonly Tensor[]): T {
  let next = 0;
  return mapTensors(tree, () => tensors[next++]);
}
