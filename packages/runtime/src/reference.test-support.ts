// Compares a compiled function with the same function on tfjs's own CPU backend, under tfjs's own gradients.
import { createRequire } from "node:module";
import { createRandom, type Random } from "@kec/core-graph";
import { expect } from "vitest";
import {
  compile,
  floats,
  type Host,
  mapArrays,
  mapTensors,
  type NdArray,
  namedArrays,
  sizeOf,
  type Tensor,
  tf,
  valueAndGradients,
} from "./index.js";
import { tensorsOf } from "./tree.js";

createRequire(import.meta.url)("@tensorflow/tfjs");
tf.env().set("IS_NODE", false); // Silences the advice to install a native backend.
await tf.setBackend("cpu");

export function randomFloats(random: Random, shape: number[], axes?: NdArray["axes"]): NdArray {
  return floats(
    Float32Array.from({ length: sizeOf(shape) }, () => 4 * random() - 2),
    shape,
    axes,
  );
}

/** The outputs, and the gradients in `inputs.floats` of a weighted sum of them. */
export function withGradientsOf<Inputs extends { floats: unknown }>(
  body: (inputs: Inputs) => unknown,
): (inputs: Inputs) => unknown {
  const weighted = (output: Tensor): Tensor =>
    tf.sum(
      tf.mul(output, tf.tanh(tf.reshape(tf.sub(tf.div(tf.range(0, output.size), output.size), 0.3), output.shape))),
    );
  return (inputs) => ({
    outputs: body(inputs),
    gradients: valueAndGradients(
      (floats) => tf.addN(tensorsOf(body({ ...inputs, floats })).map(weighted)),
      inputs.floats,
    ).gradients,
  });
}

/** One compiled program serves every seed, so sizes on named axes are tested too. */
export async function expectSameAsTfjs<Inputs>(
  body: (inputs: Inputs) => unknown,
  makeInputs: (random: Random) => Host<Inputs>,
  reference: (inputs: Inputs) => unknown = body,
): Promise<void> {
  const program = compile(body);
  for (let seed = 0; seed < 6; seed++) {
    const inputs = makeInputs(createRandom(seed));
    const actual = namedArrays(await program.run(inputs));
    const tensors: Inputs = mapArrays(inputs, ({ data, shape }) => tf.tensor(data, shape));
    const expected = namedArrays(
      mapTensors(reference(tensors), (tensor) => ({ data: tensor.dataSync(), shape: tensor.shape })),
    );
    expect([...actual.keys()]).toEqual([...expected.keys()]);
    for (const [path, { data, shape }] of expected) {
      const found = actual.get(path) as NdArray;
      expect([found.shape, found.data.constructor.name], path).toEqual([shape, data.constructor.name]);
      const error = Math.max(
        ...Array.from(data, (value, at) => Math.abs(value - found.data[at]) / (1 + Math.abs(value))),
      );
      expect(error, `${path}, seed ${seed}`).toBeLessThan(1e-4);
    }
  }
  await program.dispose();
}
