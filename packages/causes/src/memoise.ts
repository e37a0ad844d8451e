import QuickLRU from "quick-lru";

/** Wraps a batch computation so that repeated and recent items are not computed again. Memory stays bounded. */
export function memoiseBatches<Item, Result>(
  keyOf: (item: Item) => string,
  compute: (items: Item[]) => Promise<Result[]>,
  maxSize: number,
): (items: readonly Item[]) => Promise<Result[]> {
  const recent = new QuickLRU<string, Result>({ maxSize });
  return async (items: readonly Item[]): Promise<Result[]> => {
    const keys = items.map(keyOf);
    const results = new Map(keys.map((key) => [key, recent.get(key)]));
    const missing = new Map(
      keys.flatMap((key, at) => (results.get(key) === undefined ? [[key, items[at]] as const] : [])),
    );
    const computed = missing.size === 0 ? [] : await compute([...missing.values()]);
    for (const [at, key] of [...missing.keys()].entries()) {
      results.set(key, computed[at]);
      recent.set(key, computed[at]);
    }
    return keys.map((key) => results.get(key) as Result);
  };
}
