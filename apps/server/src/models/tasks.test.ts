import fc from "fast-check";
import { expect, test } from "vitest";
import { answerEach } from "./tasks.js";

test("each body gets the outcome that it would get alone, in order", async () => {
  const task = {
    read: (body) => body,
    async answer(numbers) {
      if (numbers.some((number) => number < 0)) throw new Error("negative");
      return numbers.map((number) => 2 * number);
    },
  };
  function expected(body) {
    if (body === "{") return { failure: { code: "MALFORMED_JSON", badInput: true } };
    return body < 0 ? { failure: { code: "INTERNAL_ERROR", badInput: false } } : { value: String(2 * body) };
  }
  const bodies = fc.array(fc.oneof(fc.integer({ min: -2, max: 9 }).map(String), fc.constant("{")));
  await fc.assert(
    fc.asyncProperty(bodies, async (given) => {
      expect(await answerEach(task, given)).toMatchObject(given.map(expected));
    }),
    { seed: 1 },
  );
});
