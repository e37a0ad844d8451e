import { expect, test, vi } from "vitest";
import { compile, floats, ints, tf, valueAndGradients } from "./index.js";

test("one recording serves every size of a named axis", async () => {
  const body = vi.fn((x) => tf.mean(x));
  const program = compile(body);
  // 101 is also a size at which functions are recorded.
  for (const size of [1, 7, 101]) {
    const { data } = await program.run(floats([...Array(size).keys()], [size], ["rows"]));
    expect(data[0]).toBeCloseTo((size - 1) / 2);
  }
  expect(body).toHaveBeenCalledTimes(2);
});

test("a fixed size that equals a recording size stays fixed", async () => {
  const program = compile((x) => tf.reshape(tf.sum(tf.reshape(x, [-1, 101]), 0), [101, 1]));
  expect((await program.run(floats(Array(202).fill(1), [2, 101], ["rows"]))).shape).toEqual([101, 1]);
});

test("large constants and plain settings reach the function", async () => {
  const table = floats([...Array(3000).keys()], [1000, 3]);
  const program = compile(({ ids, scale }, weights) => tf.mul(tf.gather(weights.table, ids), scale), { table });
  expect([...(await program.run({ ids: ints([999]), scale: 1 })).data]).toEqual([2997, 2998, 2999]);
  expect([...(await program.run({ ids: ints([1]), scale: 2 })).data]).toEqual([6, 8, 10]);
});

test("tied maxima share their gradient, and an unused weight gets zeros", async () => {
  const program = compile((weights) => valueAndGradients(({ x }) => tf.max(x), weights).gradients);
  const { x, unused } = await program.run({ x: floats([3, 1, 3]), unused: floats([1]) });
  expect([[...x.data], [...unused.data]]).toEqual([[0.5, 0, 0.5], [0]]);
});

test.each([
  ["an operation without a lowering", (x) => tf.cos(x), /operation Cos has no lowering/],
  ["a loop over a named axis", (x) => tf.unstack(x), /change with the size of a named axis/],
  ["a fraction of a named axis", (x) => tf.mul(x, 1 / x.size), /change with the size of a named axis/],
  ["reading values", (x) => x.dataSync(), /cannot read a tensor's values/],
])("%s is refused", async (_, body, message) => {
  await expect(compile(body).run(floats([1, 2], [2], ["rows"]))).rejects.toThrow(message);
});

test("one name cannot have two sizes", async () => {
  const inputs = { a: floats([1], [1], ["rows"]), b: floats([1, 2], [2], ["rows"]) };
  await expect(compile(({ a }) => a).run(inputs)).rejects.toThrow('"rows" has size 2 in b');
});

test("telemetry is off once a function has run", async () => {
  vi.stubEnv("ORT_DISABLE_TELEMETRY", "0");
  await compile((x) => tf.neg(x)).run(floats([1]));
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe("1");
});
