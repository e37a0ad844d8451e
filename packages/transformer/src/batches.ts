/** Groups of items of similar size, largest first. Each just reaches `budget` when padded to its largest item. */
export function* batches<T>(items: T[], sizeOf: (item: T) => number, budget: number): Generator<T[]> {
  const sorted = items.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  for (let start = 0; start < sorted.length; ) {
    const end = start + Math.ceil(budget / Math.max(1, sizeOf(sorted[start])));
    yield sorted.slice(start, end);
    start = end;
  }
}
