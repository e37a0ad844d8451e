import { KecError } from "@kec/core-graph";
import { typeOf } from "./array.js";
import { mapAnyArrays } from "./tree.js";

export interface Signature {
  /** The same for inputs that one graph can serve. */
  key: string;
  axes: string[];
}

export function signatureOf(inputs: unknown): Signature {
  const sizes = new Map<string, number>();
  const outline = mapAnyArrays(inputs, (array, path) => {
    const { shape, dtype, axes } = typeOf(array);
    const dims = shape.map((length, at) => {
      const axis = axes?.[at];
      if (axis === undefined) return length;
      if ((sizes.get(axis) ?? length) !== length) {
        throw new KecError(
          "BAD_SHAPE",
          `The axis "${axis}" has size ${length} in ${path}, but ${sizes.get(axis)} in an earlier input.`,
        );
      }
      sizes.set(axis, length);
      return axis;
    });
    return [dtype, dims];
  });
  return { key: JSON.stringify(outline), axes: [...sizes.keys()] };
}
