/** Uniform on [0, 1). */
export type Random = () => number;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A stream that depends only on its integer keys, such as (seed, epoch): a resumed run needs no saved state. */
export function createRandom(...keys: number[]): Random {
  let state = keys.reduce((hash, key) => scramble((hash + 0x9e3779b9) ^ scramble(key)), 0);
  return (): number => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = Math.floor(random() * (last + 1));
    [result[last], result[pick]] = [result[pick], result[last]];
  }
  return result;
}
