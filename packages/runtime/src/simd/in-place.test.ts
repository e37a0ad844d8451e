import fc from "fast-check";
import { expect, test } from "vitest";
import { compileInPlace, tf } from "../index.js";

test("it equals float32 arithmetic at any length, and touches nothing else", () => {
  const update = compileInPlace(({ x, y, scale, z }) => ({
    z: tf.div(tf.sub(x, y), tf.add(tf.sqrt(z), 0.5)),
    x: tf.mul(x, scale),
  }));
  const { fround } = Math;
  fc.assert(
    fc.property(
      fc.oneof(fc.nat(9), fc.integer({ min: 4090, max: 9000 })),
      fc.integer({ min: -9, max: 9 }),
      (n, scale) => {
        const [x, y, z] = [1, 2, 3].map((k) => Float32Array.from({ length: n + 1 }, (_, at) => 1 + Math.sin(k * at)));
        const [oldX, oldY, oldZ] = [x, y, z].map((values) => values.slice());
        update({ x: x.subarray(0, n), y: y.subarray(0, n), scale, z: z.subarray(0, n) });
        const same = (actual, expected) => actual.every((value, at) => value === expected[at]);
        const newZ = oldZ.map((old, at) =>
          at < n ? fround(oldX[at] - y[at]) / fround(fround(Math.sqrt(old)) + 0.5) : old,
        );
        const newX = oldX.map((old, at) => (at < n ? old * scale : old));
        expect([same(x, newX), same(y, oldY), same(z, newZ)]).toEqual([true, true, true]);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("it names an operation that it cannot run", () => {
  expect(() => compileInPlace(({ x }) => ({ x: tf.exp(x) }))({ x: new Float32Array(1) })).toThrow(/Exp cannot run/);
});
