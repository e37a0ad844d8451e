/** A live beam. `parent` is the row that it extends in the previous step; in the first step, its input. */
export interface Beam {
  input: number;
  parent: number;
  tokens: number[];
  logProbability: number;
}

/** For each beam in turn, the same number of next tokens, likeliest first. `beams + 1` of them always suffice. */
export interface Continuations {
  tokens: ArrayLike<number>;
  logProbabilities: ArrayLike<number>;
}

export interface Hypothesis {
  /** Without the end token. */
  tokens: number[];
  /** The log-probability, divided by length ** lengthPenalty. */
  score: number;
}

export interface BeamSearchOptions {
  /** How many searches to run together. */
  inputs: number;
  beams: number;
  /** The most tokens in a hypothesis, its end token included. */
  maxSteps: number;
  endToken: number;
  /** Advances the decoder for all live beams of all inputs at once. */
  step(live: Beam[]): Promise<Continuations>;
  lengthPenalty?: number;
  /** Stop an input as soon as it has `beams` hypotheses, rather than when no live beam can do better. */
  earlyStopping?: boolean;
}

interface Candidate {
  row: number;
  token: number;
  logProbability: number;
}

/** Yields the continuations of rows `first` to `end`, likeliest first, by merging the rows' sorted lists. */
function* bestFirst(
  live: Beam[],
  first: number,
  end: number,
  { tokens, logProbabilities }: Continuations,
): Generator<Candidate> {
  const width = tokens.length / live.length;
  const taken = new Int32Array(end - first);
  for (;;) {
    let [best, logProbability] = [-1, Number.NEGATIVE_INFINITY];
    for (let row = first; row < end; row++) {
      if (taken[row - first] === width) continue;
      const total = live[row].logProbability + logProbabilities[row * width + taken[row - first]];
      if (total > logProbability) {
        best = row;
        logProbability = total;
      }
    }
    if (best < 0) return;
    yield { row: best, token: tokens[best * width + taken[best - first]++], logProbability };
  }
}

/** Beam search with the rules of Hugging Face's `generate`. Returns up to `beams` hypotheses for each input, best first. */
export async function beamSearch(options: BeamSearchOptions): Promise<Hypothesis[][]> {
  const { inputs, beams, maxSteps, endToken, step, lengthPenalty = 0, earlyStopping = false } = options;
  const finished: Hypothesis[][] = Array.from({ length: inputs }, () => []);
  let live: Beam[] = finished.map((_, input) => ({ input, parent: input, tokens: [], logProbability: 0 }));

  function advance(first: number, end: number, continuations: Continuations, length: number): Beam[] {
    const { input } = live[first];
    const divisor = length ** lengthPenalty;
    const survivors: Beam[] = [];
    let rank = 0;
    for (const { row, token, logProbability } of bestFirst(live, first, end, continuations)) {
      const tokens = token === endToken ? live[row].tokens : [...live[row].tokens, token];
      if (token !== endToken && length < maxSteps) survivors.push({ input, parent: row, tokens, logProbability });
      else if (rank < beams) finished[input].push({ tokens, score: logProbability / divisor });
      rank++;
      if ((length < maxSteps ? survivors.length : rank) === beams) break;
    }
    finished[input].sort((a, b) => b.score - a.score).splice(beams);
    if (finished[input].length < beams || survivors.length === 0) return survivors;
    const worst = finished[input][beams - 1].score;
    if (earlyStopping || survivors[0].logProbability / divisor <= worst) return [];
    // Without a length penalty a score only falls, so a beam that trails the worst hypothesis is lost.
    return lengthPenalty === 0 ? survivors.filter(({ logProbability }) => logProbability > worst) : survivors;
  }

  for (let length = 1; live.length > 0; length++) {
    const continuations = await step(live);
    const next: Beam[] = [];
    for (let first = 0, end = 0; first < live.length; first = end) {
      while (live[end]?.input === live[first].input) end++;
      next.push(...advance(first, end, continuations, length));
    }
    live = next;
  }
  return finished;
}
