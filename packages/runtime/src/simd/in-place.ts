import { floats } from "../array.js";
import type { Tensor } from "../tf.js";
import { traceFunction } from "../tracing.js";
import { encodeLoop } from "./module.js";

// TypeScript declares WebAssembly only together with the DOM.
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { f(bytes: number): void } };
};

/** Arrays pass through the loop in blocks small enough to stay in the processor's cache. */
const BLOCK = 4096;
const PAGE_BYTES = 65_536;

/** Float32Arrays of one length, and single numbers. */
export type Operands<Tensors> = { [Name in keyof Tensors]: Float32Array | number };

type Loop = (operands: Record<string, Float32Array | number>) => void;

function build(body: (tensors: never) => object, example: Parameters<Loop>[0]): Loop {
  const names = Object.keys(example);
  const isScalar = (name: string): boolean => typeof example[name] === "number";
  const inputs = Object.fromEntries(names.map((name) => [name, isScalar(name) ? floats([0], []) : floats([0, 0])]));
  const { trace, outline } = traceFunction({ body, inputs, constants: undefined });
  const written = Object.keys(outline as object);
  const startOf = (name: string): number => names.indexOf(name) * BLOCK;

  const memory = new WebAssembly.Memory({ initial: Math.ceil((4 * names.length * BLOCK) / PAGE_BYTES) });
  const code = encodeLoop(
    trace,
    names.map((name) => ({ offset: 4 * startOf(name), scalar: isScalar(name) })),
    written.map((name) => 4 * startOf(name)),
  );
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { x: { m: memory } });
  const [run, blocks] = [exports.f, new Float32Array(memory.buffer)];
  const [scalars, vectors] = [names.filter(isScalar), names.filter((name) => !isScalar(name))];

  return (operands) => {
    const arrays = operands as Record<string, Float32Array>;
    for (const name of scalars) blocks[startOf(name)] = operands[name] as number;
    const { length } = arrays[vectors[0]];
    for (let from = 0; from < length; from += BLOCK) {
      const count = Math.min(BLOCK, length - from);
      for (const name of vectors) blocks.set(arrays[name].subarray(from, from + count), startOf(name));
      run(4 * count);
      for (const name of written) arrays[name].set(blocks.subarray(startOf(name), startOf(name) + count), from);
    }
  };
}

/**
 * Compiles element-by-element arithmetic into one SIMD pass on the CPU. What `body` returns overwrites the operands of
 * the same names. ONNX Runtime would make a pass for each operation, and copy every result into new memory.
 * Every call must give the operands that the first one gave.
 */
export function compileInPlace<Tensors extends { [Name in keyof Tensors]: Tensor | undefined }>(
  body: (tensors: Tensors) => Partial<Tensors>,
): (operands: Operands<Tensors>) => void {
  let loop: Loop | undefined;
  return (operands) => {
    loop ??= build(body, operands);
    loop(operands);
  };
}
