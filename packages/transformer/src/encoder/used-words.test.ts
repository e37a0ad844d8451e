import { floats, ints } from "@kec/runtime";
import { expect, test } from "vitest";
import { usedWords } from "./used-words.js";

const table = floats([0, 0, 1, 1, 2, 2, 3, 3, 4, 4], [5, 2]);

test("renumbered ids read the same vectors, and restoring changes only the used rows of a copy", () => {
  const { rows, renumber, restore } = usedWords(table, [[4, 2], [2]]);
  expect(rows.shape).toEqual([3, 2]);
  expect([...renumber(ints([2, 4, 0])).data].map((row) => rows.data[2 * row])).toEqual([2, 4, 0]);
  const trained = { ...rows, data: rows.data.map((value) => value + 10) };
  expect([...restore(trained).data]).toEqual([10, 10, 1, 1, 12, 12, 3, 3, 14, 14]);
  expect(table.data[4]).toBe(2);
});

test("a token outside the texts is refused", () => {
  expect(() => usedWords(table, [[4]]).renumber(ints([3]))).toThrow("Token 3");
});
