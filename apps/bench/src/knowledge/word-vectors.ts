import { compile, floats, type NdArray, type Tensor, tf } from "@kec/runtime";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { stack, unstack } from "./features.js";

function centred(rows: Tensor): Tensor {
  return tf.sub(rows, tf.mean(rows, 0, true));
}

/** Each vector's first `width` principal components, scaled so that an average one has unit variance. */
export async function principalComponents(vectors: readonly Float32Array[], width: number): Promise<NdArray> {
  const { data, shape } = stack(vectors);
  const rows = floats(data, shape);
  const scatter = compile((x: Tensor) => tf.matMul(centred(x), centred(x), true));
  const project = compile(({ x, axes }: { x: Tensor; axes: Tensor }) => tf.matMul(centred(x), axes));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    new Matrix(unstack(await scatter.run(rows)).map((row) => [...row])),
    { assumeSymmetric: true },
  );
  // The eigenvalues are in rising order.
  const variance = realEigenvalues.slice(-width).reduce((sum, value) => sum + value) / (width * vectors.length);
  const axes = eigenvectorMatrix
    .to2DArray()
    .flatMap((row) => row.slice(-width).map((value) => value / Math.sqrt(variance)));
  const components = await project.run({ x: rows, axes: floats(axes, [shape[1], width]) });
  await Promise.all([scatter.dispose(), project.dispose()]);
  return components;
}
