import { expect, test } from "vitest";
import { compile, floats, ints, sparseGradient, tf, valueAndGradients } from "../index.js";

test("only a table that one gather reads has its gradient as rows", async () => {
  const program = compile(({ tables, ids }) => {
    const loss = ([once, twice]) => tf.sum(tf.add(tf.mul(tf.gather(once, ids), tf.gather(twice, ids)), tf.sum(twice)));
    return valueAndGradients(loss, tables).gradients.map(sparseGradient);
  });
  const tables = [floats([1, 2, 3], [3, 1]), floats([4, 5, 6], [3, 1])];
  const [once, twice] = await program.run({ tables, ids: ints([2, 0], [2], ["ids"]) });
  await program.dispose();
  expect([[...once.rows.data], [...once.values.data]]).toEqual([
    [2, 0],
    [6, 4],
  ]);
  expect([twice.rows, [...twice.values.data]]).toEqual([undefined, [3, 2, 5]]);
});
