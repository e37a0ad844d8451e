// What recording a function yields: plain data, in which values are indexes into `Trace.types`.
import { KecError } from "@kec/core-graph";
import type { DataType } from "./tf.js";

/** A length that changes between runs, known by what it was in each of the two recordings. Compare with `===`. */
export interface Size {
  readonly first: number;
  readonly second: number;
}
export type Dim = number | Size;

export interface ValueType<D = Dim> {
  shape: D[];
  dtype: DataType;
}

/** The kernel name of a call whose attributes are an array, and whose output is that array. */
export const CONSTANT = "Constant";

export interface KernelCall {
  kernel: string;
  inputs: Record<string, number>;
  attributes: object;
  outputs: number[];
}

/** A value over all steps of a loop, and its part at one step. */
export interface Stepped {
  whole: number;
  slice: number;
}

export interface Loop {
  reverse: boolean;
  /** `before` and `after` belong to a step; `initial` and `final` to the enclosing block. */
  carries: { initial: number; before: number; after: number; final: number }[];
  reads: Stepped[];
  writes: Stepped[];
  operations: Operation[];
}

export type Operation = KernelCall | Loop;

export interface Trace<D = Dim> {
  types: ValueType<D>[];
  operations: Operation[];
  inputs: number[];
  outputs: number[];
}

export function isLoop(operation: Operation): operation is Loop {
  return "carries" in operation;
}

function sameValues(first: Float32Array, second: Float32Array): boolean {
  return (
    first === second || (first.length === second.length && first.every((value, at) => Object.is(value, second[at])))
  );
}

/** Merges two recordings made at different sizes. Each whole number that differs becomes a `Size`. */
export function generalise(firstTrace: Trace<number>, secondTrace: Trace<number>): Trace {
  const sizes = new Map<string, Size>();

  function merge(first: unknown, second: unknown): unknown {
    if (Object.is(first, second)) return first;
    if (Number.isSafeInteger(first) && Number.isSafeInteger(second)) {
      const key = `${first}/${second}`;
      if (!sizes.has(key)) sizes.set(key, { first, second } as Size);
      return sizes.get(key);
    }
    if (ArrayBuffer.isView(first)) {
      if (sameValues(first as Float32Array, second as Float32Array)) return first;
    } else if (Array.isArray(first)) {
      if (Array.isArray(second) && first.length === second.length)
        return first.map((item, at) => merge(item, second[at]));
    } else if (first instanceof Object && second instanceof Object) {
      return Object.fromEntries(
        Object.entries(first).map(([key, item]) => [key, merge(item, Reflect.get(second, key))]),
      );
    }
    throw new KecError(
      "SIZE_DEPENDENT_FUNCTION",
      "The function's operations or constants change with the size of a named axis. " +
        "Loop over such an axis with `scan`, and divide by its size rather than multiplying by a fraction.",
    );
  }

  return merge(firstTrace, secondTrace) as Trace;
}

/** The values that the outputs depend on. */
export function liveValues(trace: Trace): Set<number> {
  const live = new Set(trace.outputs);

  function mark(operations: Operation[]): void {
    for (const operation of operations.toReversed()) {
      if (!isLive(operation, live)) continue;
      if (isLoop(operation)) markLoop(operation);
      else for (const input of Object.values(operation.inputs)) live.add(input);
    }
  }

  function markLoop({ carries, reads, writes, operations }: Loop): void {
    // The first read gives the number of steps.
    live.add(reads[0].slice);
    for (const { whole, slice } of writes) if (live.has(whole)) live.add(slice);
    // One carry may need another from the step before.
    for (let known = 0; known < live.size; ) {
      known = live.size;
      for (const { initial, before, after, final } of carries) {
        if (live.has(final) || live.has(before)) live.add(initial).add(before).add(after);
      }
      mark(operations);
    }
    for (const { whole, slice } of reads) if (live.has(slice)) live.add(whole);
  }

  mark(trace.operations);
  return live;
}

export function isLive(operation: Operation, live: ReadonlySet<number>): boolean {
  if (!isLoop(operation)) return operation.outputs.some((output) => live.has(output));
  return (
    operation.carries.some(({ final }) => live.has(final)) || operation.writes.some(({ whole }) => live.has(whole))
  );
}
