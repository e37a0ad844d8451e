import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, shuffled } from "./index.js";

test("a stream depends on its keys and their order, and on nothing else", () => {
  const draw = (...keys) => Array.from({ length: 4 }, createRandom(...keys));
  expect(draw(1, 2)).toEqual(draw(1, 2));
  expect(new Set([draw(1, 2), draw(2, 1), draw(1, 3), draw(1), draw(1, 0)].flat()).size).toBe(20);
});

test("shuffling keeps every item and leaves its input alone", () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.nat(), (items, seed) => {
      expect(shuffled(Object.freeze(items), createRandom(seed)).sort()).toEqual(items.toSorted());
    }),
    { seed: 1 },
  );
});

test("every order is about as likely, across neighbouring seeds", () => {
  const orders = Array.from({ length: 6000 }, (_, epoch) => shuffled([..."abc"], createRandom(0, epoch)).join(""));
  for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"]) {
    // The standard deviation is 29.
    expect(Math.abs(orders.filter((other) => other === order).length - 1000)).toBeLessThan(100);
  }
});
