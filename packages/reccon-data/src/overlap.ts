import type { Conversation } from "@kec/core-graph";

// Lengths count letters and digits. A stock turn is a short one, or one that many held-out conversations have.
const SHORTEST_TELLING_TURN = 15;
const MOST_OWNERS = 5;
/** With less text in common than this, such as one greeting, two conversations are not copies. */
const LEAST_SHARED_LENGTH = 50;
const LEAST_SHARED_FRACTION = 0.25;

interface Fingerprint {
  whole: string;
  tellingTurns: Set<string>;
}

function fingerprint({ turns }: Conversation): Fingerprint {
  const texts = turns.map(
    ({ text }) =>
      text
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, "") || text,
  );
  return {
    whole: texts.join(""),
    tellingTurns: new Set(texts.filter(({ length }) => length >= SHORTEST_TELLING_TURN)),
  };
}

/**
 * Drops each conversation that repeats a held-out one: wholly, or in turns that make up a quarter of the shorter of
 * the two, so that an excerpt and an extension both count. Case, spacing, punctuation and speakers are ignored.
 */
export function withoutOverlap<T extends Conversation>(
  conversations: readonly T[],
  heldOut: readonly Conversation[],
): T[] {
  const distinct = new Map(heldOut.map(fingerprint).map((print) => [print.whole, print]));
  const owners = new Map<string, Fingerprint[]>();
  for (const print of distinct.values()) {
    for (const turn of print.tellingTurns) {
      if (!owners.get(turn)?.push(print)) owners.set(turn, [print]);
    }
  }
  return conversations.filter((conversation) => {
    const { whole, tellingTurns } = fingerprint(conversation);
    if (distinct.has(whole)) return false;
    const sharedLengths = new Map<Fingerprint, number>();
    for (const turn of tellingTurns) {
      const others = owners.get(turn) ?? [];
      if (others.length > MOST_OWNERS) continue;
      for (const other of others) sharedLengths.set(other, (sharedLengths.get(other) ?? 0) + turn.length);
    }
    return [...sharedLengths].every(
      ([other, shared]) =>
        shared < LEAST_SHARED_LENGTH || shared < LEAST_SHARED_FRACTION * Math.min(whole.length, other.whole.length),
    );
  });
}
