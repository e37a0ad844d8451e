import { expect, test } from "vitest";
import { compile, floats, ints, scan, tf } from "./index.js";
import { expectSameAsTfjs, randomFloats, withGradientsOf } from "./reference.test-support.js";

function makeInputs(random) {
  const [steps, batch] = [1 + Math.floor(random() * 5), 1 + Math.floor(random() * 3)];
  return {
    floats: {
      xs: randomFloats(random, [steps, batch, 3], ["steps", "batch"]),
      start: randomFloats(random, [batch, 3], ["batch"]),
      w: randomFloats(random, [3, 3]),
      wide: randomFloats(random, [6, 3]),
      bias: randomFloats(random, [3]),
    },
    ids: ints(
      Array.from({ length: steps * batch }, () => Math.floor(random() * 3)),
      [steps, batch],
      ["steps", "batch"],
    ),
  };
}

const recurrent =
  ({ w, bias }) =>
  (h, x) => {
    const next = tf.tanh(tf.add(tf.add(tf.matMul(h, w), bias), x));
    return { carry: next, output: next };
  };

const CASES = {
  "a recurrence over closed-over weights": ({ floats: f }) => scan(recurrent(f), f.start, f.xs),
  "the same in reverse": ({ floats: f }) => scan(recurrent(f), f.start, f.xs, { reverse: true }),
  "only the last carry": ({ floats: f }) => scan(recurrent(f), f.start, f.xs).carry,
  "a weight that is used twice, transposed, and split inside the step": ({ floats: f }) =>
    scan(
      (h, x) => {
        const [top, bottom] = tf.split(f.wide, 2);
        const next = tf.sigmoid(
          tf.add(tf.matMul(tf.matMul(h, top, false, true), f.w), tf.matMul(x, tf.mul(bottom, f.w))),
        );
        return { carry: next, output: [tf.matMul(next, f.w), tf.matMul(next, f.start, true)] };
      },
      f.start,
      f.xs,
    ),
  "a window of carries, integer inputs, and outputs that pass through": ({ floats: f, ids }) =>
    scan(
      ([newer, older], { x, id }) => ({
        carry: [tf.tanh(tf.add(tf.mul(older, x), tf.gather(f.w, id))), newer],
        output: { x, older, bias: f.bias },
      }),
      [f.start, tf.zerosLike(f.start)],
      { x: f.xs, id: ids },
    ),
  "a choice that the backward loop must recall": ({ floats: f, ids }) =>
    scan(
      (h, { x, id }) => {
        const next = tf.where(tf.expandDims(tf.greater(id, tf.scalar(0, "int32")), 1), tf.tanh(h), x);
        return { carry: next, output: next };
      },
      f.start,
      { x: f.xs, id: ids },
    ),
  "one scan feeding another": ({ floats: f }) => scan(recurrent(f), f.start, scan(recurrent(f), f.start, f.xs).output),
  "a scan inside a scan": ({ floats: f }) =>
    scan(
      (h, x) => {
        const { carry } = scan(recurrent(f), h, tf.stack([x, tf.neg(x)]));
        return { carry, output: tf.sum(carry) };
      },
      f.start,
      f.xs,
    ),
};

test.each(Object.entries(CASES))("equals an unrolled loop, gradients too: %s", (_, body) =>
  expectSameAsTfjs(withGradientsOf(body), makeInputs),
);

test("many steps are stacked in order", async () => {
  const sums = compile((xs) => scan((sum, x) => ({ carry: tf.add(sum, x), output: sum }), tf.scalar(0), xs).output);
  expect([...(await sums.run(floats(Array(50).fill(1), [50], ["steps"]))).data]).toEqual([...Array(50).keys()]);
});

test("a step that changes the carry's shape is refused", async () => {
  const growing = compile((xs) => scan((h, x) => ({ carry: tf.concat([h, x]), output: x }), tf.fill([1], 0), xs));
  await expect(growing.run(floats([1, 2], [2, 1]))).rejects.toThrow("turned [1] into [2]");
});
