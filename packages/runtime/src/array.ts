import { KecError } from "@kec/core-graph";
import type { DataType } from "./tf.js";

/** Numbers in ordinary memory, row-major: what a compiled function takes and returns. Bytes are booleans. */
export interface NdArray {
  data: Float32Array | Int32Array | Uint8Array;
  shape: number[];
  /** Names for the axes whose size changes between runs, from the first on. Axes with one name have one size. */
  axes?: readonly (string | undefined)[];
}

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, length) => size * length, 1);
}

function checked<D extends NdArray["data"]>(data: D, shape: number[], axes: NdArray["axes"]): NdArray & { data: D } {
  if (data.length !== sizeOf(shape)) {
    throw new KecError("BAD_SHAPE", `${data.length} values do not fill the shape [${shape}].`);
  }
  return axes ? { data, shape, axes } : { data, shape };
}

/** A Float32Array is shared, not copied. */
export function floats(
  data: ArrayLike<number>,
  shape: number[] = [data.length],
  axes?: NdArray["axes"],
): NdArray & { data: Float32Array } {
  return checked(data instanceof Float32Array ? data : new Float32Array(data), shape, axes);
}

/** An Int32Array is shared, not copied. */
export function ints(
  data: ArrayLike<number>,
  shape: number[] = [data.length],
  axes?: NdArray["axes"],
): NdArray & { data: Int32Array } {
  return checked(data instanceof Int32Array ? data : new Int32Array(data), shape, axes);
}

export function zeros(shape: number[], axes?: NdArray["axes"]): NdArray & { data: Float32Array } {
  return floats(new Float32Array(sizeOf(shape)), shape, axes);
}

export function isNdArray(value: unknown): value is NdArray {
  return typeof value === "object" && value !== null && ArrayBuffer.isView((value as NdArray).data);
}

export function dataTypeOf(data: NdArray["data"]): DataType {
  if (data instanceof Float32Array) return "float32";
  return data instanceof Int32Array ? "int32" : "bool";
}

/** Numbers in a device's memory, which no garbage collector frees: call `release` on each. */
export abstract class DeviceArray {
  abstract readonly shape: number[];
  abstract readonly dtype: DataType;
  abstract read(): Promise<NdArray>;
  abstract release(): void;
}

export type AnyArray = NdArray | DeviceArray;

export function typeOf(array: AnyArray): { shape: number[]; dtype: DataType; axes?: NdArray["axes"] } {
  return array instanceof DeviceArray ? array : { shape: array.shape, dtype: dataTypeOf(array.data), axes: array.axes };
}
