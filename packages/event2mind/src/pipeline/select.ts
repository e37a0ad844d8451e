import { distance } from "fastest-levenshtein";
import { hasMoreUnshared, signaturesOf } from "./signatures.js";

export interface SelectedEvent {
  event: string;
  count: number;
}

/**
 * The paper's selection (section 2.1): every phrase that occurs more than once and, of the rest, the shorter phrase of
 * every pair within `maxDistance` edits. Of two as long, the one that sorts first counts as shorter.
 * The most frequent come first, then in order of appearance.
 */
export function selectEvents(phrases: Iterable<string>, maxDistance: number = 5): SelectedEvent[] {
  const counts = new Map<string, number>();
  for (const phrase of phrases) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  const events = [...counts].map(([event, count]) => ({ event, count }));
  const singles = events.filter(({ count }) => count === 1).map(({ event }) => event);
  const shorter = shorterOfClosePairs(singles, maxDistance);
  return events
    .filter(({ event, count }) => count > 1 || shorter.has(event))
    .sort((first, second) => second.count - first.count);
}

function shorterOfClosePairs(phrases: readonly string[], maxDistance: number): Set<string> {
  const sorted = phrases.toSorted((first, second) => first.length - second.length || (first < second ? -1 : 1));
  const signatures = signaturesOf(sorted);
  const lengths = Int32Array.from(sorted, (phrase) => phrase.length);

  function hasCloseSuccessor(own: number): boolean {
    for (let other = own + 1; other < lengths.length; other++) {
      // Each extra character takes an insertion, which leaves that many fewer edits to remove features with.
      const spareEdits = maxDistance - (lengths[other] - lengths[own]);
      if (spareEdits < 0) return false;
      if (hasMoreUnshared(signatures, own, other, spareEdits)) continue;
      if (hasMoreUnshared(signatures, other, own, maxDistance)) continue;
      if (distance(sorted[own], sorted[other]) <= maxDistance) return true;
    }
    return false;
  }

  return new Set(sorted.filter((_, own) => hasCloseSuccessor(own)));
}
