import type { NdArray } from "@kec/runtime";

/** By safetensors' names for element types. */
export const ELEMENT_BYTES: Readonly<Record<string, number>> = {
  F32: 4,
  F16: 2,
  BF16: 2,
  I64: 8,
  I32: 4,
  I8: 1,
  U8: 1,
  BOOL: 1,
};

function halfToFloat(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const finite = exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15);
  const magnitude = exponent < 31 ? finite : fraction === 0 ? Number.POSITIVE_INFINITY : Number.NaN;
  return bits >> 15 ? -magnitude : magnitude;
}

let halves: Float32Array | undefined;

/** Little-endian bytes as numbers. */
export function decodeElements(dtype: string, bytes: ArrayBuffer): NdArray["data"] | Int8Array {
  switch (dtype) {
    case "F32":
      return new Float32Array(bytes);
    case "F16": {
      halves ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => halfToFloat(bits));
      const table = halves;
      return new Float32Array(new Uint16Array(bytes)).map((bits) => table[bits]);
    }
    case "BF16":
      return new Float32Array(new Uint32Array(new Uint16Array(bytes)).map((bits) => bits << 16).buffer);
    case "I64":
      return Int32Array.from(new BigInt64Array(bytes), Number);
    case "I32":
      return new Int32Array(bytes);
    case "I8":
      return new Int8Array(bytes);
    default:
      return new Uint8Array(bytes);
  }
}
