/** 32-bit words in one phrase's signature. */
const SIGNATURE_WORDS = 4;

/** A phrase as a set: its first "а", its second "а", its first "б" and so on. */
function featuresOf(phrase: string): number[] {
  const seen = new Map<number, number>();
  return Array.from({ length: phrase.length }, (_, at) => {
    const unit = phrase.charCodeAt(at);
    const occurrence = (seen.get(unit) ?? 0) + 1;
    seen.set(unit, occurrence);
    return occurrence * 0x10000 + unit;
  });
}

/**
 * A bit for each of the features that divide these phrases most evenly. One edit adds at most one feature, so the
 * bits that one phrase has and another lacks are a lower bound on their Levenshtein distance.
 */
export function signaturesOf(phrases: readonly string[]): Int32Array {
  const features = phrases.map(featuresOf);
  const counts = new Map<number, number>();
  for (const feature of features.flat()) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const imbalance = (count: number): number => Math.abs(count - phrases.length / 2);
  const telling = [...counts].sort(([, first], [, second]) => imbalance(first) - imbalance(second));
  const bits = new Map(telling.slice(0, 32 * SIGNATURE_WORDS).map(([feature], bit) => [feature, bit]));
  const signatures = new Int32Array(phrases.length * SIGNATURE_WORDS);
  for (const [index, own] of features.entries()) {
    for (const feature of own) {
      const bit = bits.get(feature);
      if (bit !== undefined) signatures[index * SIGNATURE_WORDS + (bit >> 5)] |= 1 << (bit & 31);
    }
  }
  return signatures;
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Whether phrase `owner` has more than `limit` features that phrase `other` lacks. */
export function hasMoreUnshared(signatures: Int32Array, owner: number, other: number, limit: number): boolean {
  let unshared = 0;
  for (let word = 0; word < SIGNATURE_WORDS; word++) {
    unshared += countBits(signatures[owner * SIGNATURE_WORDS + word] & ~signatures[other * SIGNATURE_WORDS + word]);
    if (unshared > limit) return true;
  }
  return false;
}
