import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";

/** Receives each key in file order. `read` parses its vector, and is valid only during the call. */
export type VisitVector = (key: string, read: () => Float32Array) => void;

const SPACE = 0x20;
const NEWLINE = 0x0a;
const LONGEST_RECORD = 1 << 20;

function open(path: string): Readable {
  const file = createReadStream(path, { highWaterMark: 1 << 20 });
  // An error in either stream reaches the reader through the last one.
  return /\.gz$/i.test(path) ? pipeline(file, createGunzip({ chunkSize: 1 << 18 }), () => {}) : file;
}

/** A last line needs no line ending. */
async function* withFinalNewline(stream: Readable): AsyncGenerator<Buffer> {
  yield* stream;
  yield Buffer.of(NEWLINE);
}

/**
 * Streams a file of word vectors and returns their width. Both layouts start with a line "COUNT WIDTH", which GloVe's
 * text files omit. Then each key is followed by a space and its numbers: as text up to the end of the line, or, in a
 * file named `.bin`, as little-endian float32.
 */
export async function scanVectors(path: string, visit: VisitVector): Promise<number> {
  const isBinary = /\.bin(\.gz)?$/i.test(path);
  let width = 0;
  let declared: number | undefined;
  let count = 0;
  let line = 0;

  /** Each reader takes one record from `start` and returns where the next begins, or -1 if it is not all there. */
  function textRecord(bytes: Buffer, start: number): number {
    const end = bytes.indexOf(NEWLINE, start);
    if (end < 0) return -1;
    line++;
    const fields = (): string[] =>
      bytes
        .toString("utf8", start, end)
        .trim()
        .split(/[ \t]+/);
    if (bytes[start] <= SPACE && fields()[0] === "") return end + 1;
    if (width === 0) {
      const header = /^(\d+) ([1-9]\d*)$/.exec(fields().join(" "));
      const numbers = fields().slice(1).map(Number);
      const isVector = !isBinary && numbers.length > 0 && numbers.every(Number.isFinite);
      if (!header && !isVector) throw new Error('it does not start with "COUNT WIDTH"');
      width = header ? Number(header[2]) : numbers.length;
      declared = header ? Number(header[1]) : undefined;
      if (header) return end + 1;
    }
    count++;
    let keyEnd = start;
    while (bytes[keyEnd] > SPACE) keyEnd++;
    const key = bytes.toString("utf8", start, keyEnd).trim();
    visit(key, () => checked(Float32Array.from(fields().slice(1), Number), `line ${line} ("${key}")`));
    return end + 1;
  }

  function binaryRecord(bytes: Buffer, start: number): number {
    const keyEnd = bytes.indexOf(SPACE, start);
    const end = keyEnd + 1 + 4 * width;
    // One byte more, so that the added final newline cannot complete a cut file.
    if (keyEnd < 0 || end >= bytes.length) return -1;
    count++;
    const key = bytes.toString("utf8", start, keyEnd).trim();
    const number = (_: unknown, at: number): number => bytes.readFloatLE(keyEnd + 1 + 4 * at);
    visit(key, () => checked(Float32Array.from({ length: width }, number), `vector ${count} ("${key}")`));
    return end;
  }

  function checked(vector: Float32Array, where: string): Float32Array {
    if (vector.length === width && vector.every(Number.isFinite)) return vector;
    throw new Error(`${where} does not hold ${width} finite numbers`);
  }

  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of withFinalNewline(open(path))) {
    const bytes = Buffer.concat([rest, chunk]);
    let start = 0;
    for (let next = 0; next >= 0; next = (isBinary && width > 0 ? binaryRecord : textRecord)(bytes, start))
      start = next;
    rest = bytes.subarray(start);
    if (rest.length > LONGEST_RECORD) throw new Error(`vector ${count + 1} is longer than 1 MB`);
  }
  if (count === 0) throw new Error("it holds no vectors");
  if (declared !== undefined && count !== declared)
    throw new Error(`it declares ${declared} vectors and holds ${count}`);
  return width;
}
