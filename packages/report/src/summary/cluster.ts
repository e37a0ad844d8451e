/** Weights by term, of unit length, heaviest first. */
export type Vector = readonly (readonly [term: string, weight: number])[];

export interface Centre {
  vector: Vector;
  size: number;
}

/** The cosine at which a vector, or a new centre, belongs to a cluster. */
const MIN_COSINE = 0.35;
const SIZE_PULL = 0.1;
const ROUNDS = 4;
const CENTRE_TERMS = 12;
/** Only a term's first centres, the largest, are searched, which bounds the cost of a look-up. */
const MAX_POSTINGS = 100;

export function unitVector(weights: Iterable<readonly [string, number]>, limit: number = CENTRE_TERMS): Vector {
  const heaviest = [...weights].sort((a, b) => b[1] - a[1]).slice(0, limit);
  const length = Math.hypot(...heaviest.map(([, weight]) => weight));
  return heaviest.map(([term, weight]) => [term, weight / length]);
}

export function cosine(a: Vector, b: Vector): number {
  return a.reduce((sum, [term, weight]) => sum + weight * (b.find(([other]) => other === term)?.[1] ?? 0), 0);
}

/** An inverted index from terms to centres, numbered in the order added. */
class Centres {
  private readonly postings = new Map<string, { centre: number; weight: number }[]>();
  private readonly pulls: number[] = [];
  private readonly cosines: number[] = [];

  add({ vector, size }: Centre): number {
    const centre = this.pulls.push(1 + SIZE_PULL * Math.log(size)) - 1;
    this.cosines.push(0);
    for (const [term, weight] of vector) {
      const list = this.postings.get(term) ?? [];
      if (list.length < MAX_POSTINGS) list.push({ centre, weight });
      this.postings.set(term, list);
    }
    return centre;
  }

  /** Larger groups pull a little harder, so that one wording does not split off from its subject. */
  nearest(vector: Vector): number | undefined {
    const touched: number[] = [];
    for (const [term, weight] of vector) {
      for (const posting of this.postings.get(term) ?? []) {
        if (this.cosines[posting.centre] === 0) touched.push(posting.centre);
        this.cosines[posting.centre] += weight * posting.weight;
      }
    }
    let best: number | undefined;
    let bestScore = 0;
    for (const centre of touched) {
      const score = this.cosines[centre] * this.pulls[centre];
      if (this.cosines[centre] >= MIN_COSINE && score > bestScore) [best, bestScore] = [centre, score];
      this.cosines[centre] = 0;
    }
    return best;
  }
}

/** The centres of the clusters numbered from `first` that have several members, largest first. */
function newCentres(vectors: readonly Vector[], labels: readonly number[], first: number): Centre[] {
  const clusters = new Map<number, { sum: Map<string, number>; size: number }>();
  labels.forEach((label, index) => {
    if (label < first) return;
    const cluster = clusters.get(label) ?? { sum: new Map<string, number>(), size: 0 };
    clusters.set(label, cluster);
    cluster.size++;
    for (const [term, weight] of vectors[index]) cluster.sum.set(term, (cluster.sum.get(term) ?? 0) + weight);
  });
  return [...clusters.values()]
    .filter(({ size }) => size > 1)
    .map(({ sum, size }) => ({ vector: unitVector(sum), size }))
    .sort((a, b) => b.size - a.size);
}

/**
 * Spherical k-means in which a vector far from every centre starts a new one, as in DP-means.
 * Returns each vector's cluster: an index into `known`, whose centres stay put, or a higher number for a new one.
 */
export function cluster(vectors: readonly Vector[], known: readonly Centre[]): number[] {
  let labels: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const centres = new Centres();
    for (const centre of known) centres.add(centre);
    for (const centre of newCentres(vectors, labels, known.length)) {
      if (centres.nearest(centre.vector) === undefined) centres.add(centre);
    }
    labels = vectors.map((vector) => centres.nearest(vector) ?? centres.add({ vector, size: 1 }));
  }
  return labels;
}
