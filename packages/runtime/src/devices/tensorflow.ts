// Runs a function eagerly on TensorFlow's own library, through the optional @tensorflow/tfjs-node-gpu.
import { createRequire } from "node:module";
import util from "node:util";
import { type AnyArray, DeviceArray, type NdArray } from "../array.js";
import { withGradients } from "../gradients/index.js";
import { type DataType, type Tensor, tf } from "../tf.js";
import type { Source } from "../tracing.js";
import { mapAnyArrays, mapTensors, tensorsOf } from "../tree.js";
import type { Executable } from "./engines.js";

const BACKEND = "tensorflow";

/** The part of tfjs-node's backend that runs any TensorFlow operation. */
interface NativeBackend {
  binding: { TF_ATTR_TYPE: number; TF_FLOAT: number; TF_INT32: number };
  executeSingleOutput(name: string, attributes: object[], inputs: Tensor[]): Tensor;
}

class TensorFlowArray extends DeviceArray {
  readonly shape: number[];
  readonly dtype: DataType;

  constructor(readonly tensor: Tensor) {
    super();
    ({ shape: this.shape, dtype: this.dtype } = tensor);
  }

  async read(): Promise<NdArray> {
    // tfjs hands out its own copy, or even the caller's input.
    return { data: this.tensor.dataSync().slice(), shape: [...this.shape] };
  }

  release(): void {
    this.tensor.dispose();
  }
}

function registerSegmentMax(): void {
  tf.registerKernel({
    kernelName: "SegmentMax",
    backendName: BACKEND,
    kernelFunc: ({ inputs, attrs, backend }) => {
      const native = backend as NativeBackend;
      const { TF_ATTR_TYPE: type, TF_FLOAT, TF_INT32 } = native.binding;
      const types = Object.entries({ T: TF_FLOAT, Tindices: TF_INT32, Tnumsegments: TF_INT32 });
      return native.executeSingleOutput(
        "UnsortedSegmentMax",
        types.map(([name, value]) => ({ name, type, value })),
        [inputs.x as Tensor, inputs.segments as Tensor, tf.scalar(attrs?.count as number, "int32")],
      );
    },
  });
}

function load(): void {
  if (tf.findBackendFactory(BACKEND)) return;
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "1";
  // tfjs-node calls these two, which Node 23 removed.
  Object.assign(util, { isArray: Array.isArray, isNullOrUndefined: (value: unknown): boolean => value == null });
  createRequire(import.meta.url)("@tensorflow/tfjs-node-gpu");
  registerSegmentMax();
}

function toTensor(array: AnyArray): Tensor {
  if (array instanceof DeviceArray) return (array as TensorFlowArray).tensor;
  const tensor = tf.tensor(array.data, array.shape, array.data instanceof Uint8Array ? "bool" : undefined);
  // Only an operation's result lives on the GPU. Anything else would be copied there at each use.
  return tensor.dtype === "float32" ? tf.mul(tensor, 1) : tensor;
}

/** Frees every tensor that `make` creates, except those of the tree that it returns. */
function keepOnly(make: () => unknown): unknown {
  let tree: unknown;
  void tf.setBackend(BACKEND);
  tf.tidy(() => {
    // A clone shares its memory, but can be released apart from the original.
    tree = mapTensors(make(), (tensor) => tf.keep(tf.clone(tensor)));
  });
  return tree;
}

export async function buildEager({ body, constants }: Source): Promise<Executable> {
  load();
  const fixed = keepOnly(() => mapAnyArrays(constants, toTensor));
  return {
    async run(inputs: unknown): Promise<unknown> {
      const outputs = withGradients(() => keepOnly(() => body(mapAnyArrays(inputs, toTensor), fixed)));
      return mapTensors(outputs, (tensor) => new TensorFlowArray(tensor));
    },
    release: async (): Promise<void> => tf.dispose(tensorsOf(fixed)),
  };
}
