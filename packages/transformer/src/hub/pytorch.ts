// What `torch.save` writes for a dictionary of tensors: a pickle that points into blocks of bytes, the storages.
// Since PyTorch 1.6 they are files in a zip; before, they follow the pickle. No name in the pickle is ever run.
import { readFile } from "node:fs/promises";
import { InputError, messageOf } from "@kec/core-graph";
import { decodeElements } from "@kec/nn";
import { type NdArray, sizeOf } from "@kec/runtime";
import { unzipSync } from "fflate";
import { BufferReader, Parser } from "pickleparser";

interface ElementType {
  dtype: string;
  bytes: number;
}

interface Storage {
  key: string;
  type: ElementType;
}

interface View {
  storage: Storage;
  offset: number;
  shape: number[];
  strides: number[];
}

interface Contents {
  views: Map<string, View>;
  blocks: Map<string, Uint8Array>;
}

const LEGACY_SIGNATURE: Buffer = Buffer.from("80028a0a6cfc9c46f9206aa850192e", "hex");

/** Stand-ins for the only names that a dictionary of tensors needs. */
const KNOWN_NAMES: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ["collections.OrderedDict", (): Map<string, View> => new Map()],
  [
    "torch._utils._rebuild_tensor_v2",
    (storage: Storage, offset: number, shape: number[], strides: number[]): View => ({
      storage,
      offset,
      shape,
      strides,
    }),
  ],
  ["torch._utils._rebuild_parameter", (view: View): View => view],
  ["torch.FloatStorage", { dtype: "F32", bytes: 4 }],
  ["torch.HalfStorage", { dtype: "F16", bytes: 2 }],
  ["torch.BFloat16Storage", { dtype: "BF16", bytes: 2 }],
  ["torch.LongStorage", { dtype: "I64", bytes: 8 }],
]);

function unpickle<T>(reader: BufferReader): T {
  return new Parser({
    unpicklingTypeOfDictionary: "Map",
    nameResolver: {
      resolve(module: string, name: string): () => unknown {
        const known = KNOWN_NAMES.get(`${module}.${name}`);
        if (!known) throw new Error(`it asks for ${JSON.stringify(`${module}.${name}`)}, which plain weights do not`);
        return known as () => unknown;
      },
    },
    persistentResolver: { resolve: ([, type, key]: Iterable<unknown>): Storage => ({ type, key }) as Storage },
  }).read<T>(reader);
}

function readZip(file: Uint8Array): Contents {
  const entries = Object.entries(unzipSync(file));
  const blocks = new Map(entries.map(([name, bytes]) => [name.slice(name.lastIndexOf("/") + 1), bytes]));
  const pickle = blocks.get("data.pkl");
  if (!pickle) throw new Error("it is a zip without data.pkl");
  return { views: unpickle(new BufferReader(pickle)), blocks };
}

/** After the signature, four pickles: a version, the machine, the tensors, and the order of the storages. */
function readLegacy(file: Uint8Array): Contents {
  const reader = new BufferReader(file.subarray(LEGACY_SIGNATURE.length));
  unpickle(reader);
  unpickle(reader);
  const views = unpickle<Contents["views"]>(reader);
  const widths = new Map([...views.values()].map(({ storage }) => [storage.key, storage.type.bytes]));
  const blocks = unpickle<string[]>(reader).map(
    (key) => [key, reader.bytes(reader.uint64() * (widths.get(key) ?? 0)) as Uint8Array] as const,
  );
  return { views, blocks: new Map(blocks) };
}

/** The view's elements in row-major order. */
function gather(name: string, { offset, shape, strides }: View, elements: NdArray["data"]): NdArray {
  const size = sizeOf(shape);
  const last = shape.reduce((at, length, axis) => at + (length - 1) * strides[axis], offset);
  if (!(size <= elements.length && last < elements.length)) throw new Error(`${name} reaches past its storage`);
  const steps = shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));
  if (shape.every((length, axis) => length === 1 || strides[axis] === steps[axis])) {
    return { data: elements.subarray(offset, offset + size), shape };
  }
  const source = (at: number): number =>
    shape.reduce((sum, length, axis) => sum + (Math.floor(at / steps[axis]) % length) * strides[axis], offset);
  return { data: elements.subarray(0, size).map((_, at) => elements[source(at)]), shape };
}

function arraysOf({ views, blocks }: Contents): Map<string, NdArray> {
  const decoded = new Map<string, NdArray["data"]>();
  const arrays = new Map<string, NdArray>();
  for (const [name, view] of views) {
    const block = blocks.get(view?.storage?.key);
    if (!block) throw new Error(`${JSON.stringify(name)} is not a stored tensor`);
    const { key, type } = view.storage;
    const own = (): ArrayBuffer =>
      (block.length === block.buffer.byteLength ? block : new Uint8Array(block)).buffer as ArrayBuffer;
    const elements = decoded.get(key) ?? (decodeElements(type.dtype, own()) as NdArray["data"]);
    decoded.set(key, elements);
    arrays.set(name, gather(name, view, elements));
  }
  return arrays;
}

export async function readPytorchWeights(path: string): Promise<Map<string, NdArray>> {
  try {
    const file = await readFile(path);
    const isLegacy = file.subarray(0, LEGACY_SIGNATURE.length).equals(LEGACY_SIGNATURE);
    return arraysOf(isLegacy ? readLegacy(file) : readZip(file));
  } catch (error) {
    throw new InputError(
      "DAMAGED_WEIGHTS",
      `${path}: cannot read it as PyTorch weights: ${messageOf(error).replace(/\.$/, "")}. Download it again, or save the model as safetensors.`,
      { cause: error },
    );
  }
}
