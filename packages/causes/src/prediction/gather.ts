import { setTimeout } from "node:timers/promises";

/** A slow producer, such as a pipe from a live system, gets its answers after this long without a full batch. */
const PATIENCE_MS = 200;

/** Groups items until their sizes add up to `limit`. What came before a failure is yielded before it is thrown. */
export async function* gather<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  sizeOf: (item: Item) => number,
  limit: number,
): AsyncGenerator<Item[]> {
  const iterator = (async function* (): AsyncGenerator<Item> {
    yield* items;
  })();
  let batch: Item[] = [];
  let size = 0;
  let overdue: Promise<"overdue"> | undefined;

  function* flush(): Generator<Item[]> {
    const full = batch;
    [batch, size, overdue] = [[], 0, undefined];
    if (full.length > 0) yield full;
  }

  try {
    for (;;) {
      const pending = iterator.next().catch((error: unknown) => ({ error }));
      if (overdue && (await Promise.race([pending, overdue])) === "overdue") yield* flush();
      const next = await pending;
      if ("error" in next || next.done) {
        yield* flush();
        if ("error" in next) throw next.error;
        return;
      }
      batch.push(next.value);
      size += sizeOf(next.value);
      overdue ??= setTimeout(PATIENCE_MS, "overdue" as const, { ref: false });
      if (size >= limit) yield* flush();
    }
  } finally {
    // Not awaited: a producer that is waiting for input would hold us until it has some.
    void iterator.return(undefined).catch(() => {});
  }
}
