import { createRandom } from "@kec/core-graph";
import { afterEach, expect, test, vi } from "vitest";
import { compile, floats, gelu, normalise, tf } from "../index.js";

const WIDTH = 256;
const random = createRandom(1);
const draw = (count, scale = 1) => Float32Array.from({ length: count }, () => scale * (2 * random() - 1));
const matrix = () => floats(draw(WIDTH * WIDTH, 0.1), [WIDTH, WIDTH]);
const WEIGHTS = {
  scale: floats(draw(WIDTH, 0.1).map((value) => 1 + value)),
  // An outlier channel, as trained transformers have.
  shift: floats(draw(WIDTH, 0.1).with(7, 100)),
  layers: [0, 1, 2].map(() => ({ query: matrix(), value: matrix(), output: matrix() })),
};
for (const layer of WEIGHTS.layers)
  for (let at = 0; at < WIDTH; at++) layer.query.data[at * WIDTH + 7] = layer.value.data[7 * WIDTH + at] = 0.001;

function transformer({ x, owners }, { scale, shift, layers }) {
  const bias = tf.mul(tf.cast(tf.notEqual(tf.expandDims(owners, 1), owners), "float32"), -1e30);
  return layers.reduce((hidden, { query, value, output }) => {
    const normal = normalise(hidden, scale, shift, 1e-5);
    const queries = tf.matMul(normal, query, false, true);
    const attention = tf.softmax(tf.add(tf.div(tf.matMul(queries, queries, false, true), 200), bias));
    return tf.add(hidden, tf.matMul(gelu(tf.matMul(attention, tf.matMul(normal, value))), output));
  }, x);
}

function pack(...texts) {
  const owners = texts.flatMap((text, at) => Array(text.length / WIDTH).fill(at));
  return {
    x: floats(
      texts.flatMap((text) => [...text]),
      [owners.length, WIDTH],
      ["tokens"],
    ),
    owners: floats(owners, [owners.length], ["tokens"]),
  };
}

async function runAt(precision, body, inputs) {
  vi.stubEnv("KEC_PRECISION", precision);
  const program = compile(body, WEIGHTS);
  return (await program.run(inputs).finally(program.dispose)).data;
}

afterEach(() => vi.unstubAllEnvs());

test("int8 is close to float32, despite an outlier channel", async () => {
  const inputs = pack(draw(20 * WIDTH), new Float32Array(WIDTH));
  const [exact, rounded] = [await runAt("float32", transformer, inputs), await runAt("int8", transformer, inputs)];
  const error = Math.hypot(...rounded.map((value, at) => value - exact[at])) / Math.hypot(...exact);
  expect(error).toBeGreaterThan(1e-4);
  expect(error).toBeLessThan(0.015);
});

test("a text gives the same bits alone as anywhere in a batch", async () => {
  const text = draw(37 * WIDTH);
  const alone = await runAt("int8", transformer, pack(text));
  for (const before of [1, 6, 115, 243]) {
    const batch = await runAt("int8", transformer, pack(draw(before * WIDTH, 50), text, draw(3 * WIDTH, 0.01)));
    expect(batch.slice(before * WIDTH, before * WIDTH + text.length)).toEqual(alone);
  }
});

test("a product that follows no layer norm stays in float32", async () => {
  const body = ({ x }, { layers }) => tf.matMul(x, layers[0].output);
  const inputs = pack(draw(3 * WIDTH));
  expect(await runAt("int8", body, inputs)).toEqual(await runAt("float32", body, inputs));
});

test("an unknown precision is refused", async () => {
  await expect(runAt("int4", transformer, pack(draw(WIDTH)))).rejects.toThrow('KEC_PRECISION is "int4"');
});
