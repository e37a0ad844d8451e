/** Runs of words, laid end to end in a [steps, lanes] grid. */
export interface Lanes {
  steps: number;
  lanes: number;
  /** Where a run's word is in the flattened grid. */
  slotOf(run: number, position: number): number;
}

/** Puts each run, the longest first, in the first lane with room. The grid is never empty. */
export function fillLanes(lengths: readonly number[]): Lanes {
  const steps = lengths.reduce((most, length) => Math.max(most, length), 1);
  const used = [0];
  const places: [lane: number, start: number][] = Array(lengths.length);
  for (const run of [...lengths.keys()].sort((a, b) => lengths[b] - lengths[a])) {
    const roomy = used.findIndex((taken) => taken + lengths[run] <= steps);
    const lane = roomy < 0 ? used.push(0) - 1 : roomy;
    places[run] = [lane, used[lane]];
    used[lane] += lengths[run];
  }
  const lanes = used.length;
  return { steps, lanes, slotOf: (run, position) => (places[run][1] + position) * lanes + places[run][0] };
}
