// https://github.com/huggingface/safetensors: an 8-byte header length, a JSON header, then the tensors' bytes.
import { type FileHandle, open } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { writeFileAtomic } from "@kec/assets";
import { InputError, messageOf } from "@kec/core-graph";
import { type NdArray, sizeOf } from "@kec/runtime";
import { decodeElements, ELEMENT_BYTES } from "./elements.js";

export interface StoredTensor {
  data: NdArray["data"] | Int8Array;
  shape: number[];
}

export interface TensorFile {
  tensors: Map<string, StoredTensor>;
  metadata: Record<string, string>;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const DTYPES: Readonly<Record<string, string>> = {
  Float32Array: "F32",
  Int32Array: "I32",
  Uint8Array: "U8",
  Int8Array: "I8",
};

function bytesOf({ data }: StoredTensor): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

/** Written atomically, with a checksum among the metadata. */
export async function writeSafetensors(
  path: string,
  tensors: ReadonlyMap<string, StoredTensor>,
  metadata: Record<string, string> = {},
): Promise<void> {
  const chunks = [...tensors.values()].map(bytesOf);
  const header: Record<string, unknown> = {
    __metadata__: { ...metadata, crc32: `${chunks.reduce((sum, chunk) => crc32(chunk, sum), 0)}` },
  };
  let end = 0;
  for (const [name, { data, shape }] of tensors) {
    header[name] = { dtype: DTYPES[data.constructor.name], shape, data_offsets: [end, end + data.byteLength] };
    end += data.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  await writeFileAtomic(path, [new Uint8Array(BigUint64Array.of(BigInt(json.length)).buffer), json, ...chunks]);
}

async function readEntries(file: FileHandle): Promise<TensorFile> {
  const { size } = await file.stat();
  async function readBytes(position: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    if (position + length > size) throw new Error("it is cut short, or is not a safetensors file");
    return (await file.read(new Uint8Array(length), 0, length, position)).buffer;
  }

  const headerLength = Number(new DataView((await readBytes(0, 8)).buffer).getBigUint64(0, true));
  const { __metadata__: metadata = {}, ...entries } = JSON.parse(
    new TextDecoder().decode(await readBytes(8, headerLength)),
  );
  const tensors = new Map<string, StoredTensor>();
  let checksum = 0;
  const inFileOrder = Object.entries<Entry>(entries).sort(([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0]);
  // All at once, so that several threads read and the caller can work meanwhile.
  const contents = await Promise.all(
    inFileOrder.map(async ([name, { dtype, shape, data_offsets: offsets }]) => {
      if (offsets[1] - offsets[0] !== sizeOf(shape) * ELEMENT_BYTES[dtype])
        throw new Error(`${name} is not a readable ${dtype} tensor of shape [${shape}]`);
      return readBytes(8 + headerLength + offsets[0], offsets[1] - offsets[0]);
    }),
  );
  for (const [at, [name, { dtype, shape }]] of inFileOrder.entries()) {
    if (metadata.crc32) checksum = crc32(contents[at], checksum);
    tensors.set(name, { data: decodeElements(dtype, contents[at].buffer), shape });
  }
  if (metadata.crc32 && metadata.crc32 !== `${checksum}`) throw new Error("its checksum does not match its contents");
  return { tensors, metadata };
}

/** Half-precision floats are widened to float32, and 64-bit integers narrowed to int32. */
export async function readSafetensors(path: string): Promise<TensorFile> {
  let file: FileHandle | undefined;
  try {
    file = await open(path);
    return await readEntries(file);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code === "ENOENT" ? "the file is missing" : messageOf(error);
    throw new InputError(
      "DAMAGED_WEIGHTS",
      `${path}: cannot read the weights: ${reason}. Restore the file from a copy, or download or train it again.`,
      { cause: error },
    );
  } finally {
    await file?.close();
  }
}
