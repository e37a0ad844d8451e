// Keys and values [I, H, K, E] between steps. All beams of an input share its K columns, and a mask shows each beam
// its ancestors', so nothing is copied when beams fork or change places.
import { floats, type Host, type NdArray, zeros } from "@kec/runtime";
import { EXCLUDED, type Memory } from "../blocks.js";

export type Cache = Host<Memory>[];

export function mapCache(cache: Cache, change: (array: NdArray) => NdArray): Cache {
  return cache.map(({ keys, values }) => ({ keys: change(keys), values: change(values) }));
}

/** Writes all the columns of `from`'s row `fromRow` into `to`'s row `toRow`, starting at `column`. */
function copyRow(from: NdArray, fromRow: number, to: NdArray, toRow: number, column: number): void {
  const [, heads, columns, width] = from.shape;
  for (let head = 0; head < heads; head++) {
    const start = (fromRow * heads + head) * columns * width;
    to.data.set(
      from.data.subarray(start, start + columns * width),
      ((toRow * heads + head) * to.shape[2] + column) * width,
    );
  }
}

/** Only the given rows, with room for at least `columns`. The same cache, if that changes nothing. */
export function resize(cache: Cache, rows: number[], columns: number = 0): Cache {
  const [count, heads, capacity, width] = cache[0].keys.shape;
  if (rows.length === count && columns <= capacity) return cache;
  // Growing by half keeps both the copying and the attention over empty columns small.
  const room = columns <= capacity ? capacity : Math.ceil(1.5 * columns);
  return mapCache(cache, (array) => {
    const resized = zeros([rows.length, heads, room, width], array.axes);
    for (const [row, old] of rows.entries()) copyRow(array, old, resized, row, 0);
    return resized;
  });
}

export function append(cache: Cache, added: Cache, column: number): void {
  for (const [layer, { keys, values }] of added.entries()) {
    for (let row = 0; row < keys.shape[0]; row++) {
      copyRow(keys, row, cache[layer].keys, row, column);
      copyRow(values, row, cache[layer].values, row, column);
    }
  }
}

/** A bias whose last axis is `EXCLUDED` but for the columns that `visible` lists for each row. */
export function biasFor(visible: Iterable<number>[], shape: number[], axes: NdArray["axes"]): NdArray {
  const columns = shape[shape.length - 1];
  const data = new Float32Array(visible.length * columns).fill(EXCLUDED);
  for (const [row, open] of visible.entries()) for (const column of open) data[row * columns + column] = 0;
  return floats(data, shape, axes);
}
