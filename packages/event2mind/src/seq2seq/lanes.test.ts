import fc from "fast-check";
import { expect, test } from "vitest";
import { fillLanes } from "./lanes.js";

test("every word has a slot of its own, one step after the word before it, and few lanes are wasted", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(12), { maxLength: 40 }), (lengths) => {
      const { steps, lanes, slotOf } = fillLanes(lengths);
      const runs = lengths.map((length, run) => Array.from({ length }, (_, position) => slotOf(run, position)));
      const slots = runs.flat();
      expect(new Set(slots).size).toBe(slots.length);
      expect(slots.filter((slot) => slot < 0 || slot >= steps * lanes)).toEqual([]);
      for (const run of runs) expect(run).toEqual(run.map((_, position) => run[0] + position * lanes));
      expect(steps * (lanes - 1)).toBeLessThanOrEqual(2 * slots.length);
    }),
    { seed: 1 },
  );
});
