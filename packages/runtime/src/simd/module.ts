// Writes a trace of element-by-element kernels as one WebAssembly loop, four floats a step.
import { BinaryWriter } from "@bufbuild/protobuf/wire";
import { KecError } from "@kec/core-graph";
import type { KernelCall, Trace } from "../trace.js";

/** Where an input lies in the module's memory. A scalar is read again at every step. */
export interface Place {
  offset: number;
  scalar: boolean;
}

const [I32, V128, SIMD] = [0x7f, 0x7b, 0xfd];
const [LOOP, END, BRANCH_IF, GET, SET, TEE] = [0x03, 0x0b, 0x0d, 0x20, 0x21, 0x22];
const [I32_CONST, F32_CONST, LESS, ADD] = [0x41, 0x43, 0x49, 0x6a];
const [LOAD, LOAD_SPLAT, STORE, SPLAT] = [0x00, 0x09, 0x0b, 0x13];
const ARITHMETIC: Readonly<Record<string, number>> = { Sqrt: 227, Add: 228, Sub: 229, Multiply: 230, RealDiv: 231 };
/** The function's parameter and its counter, both in bytes. The trace's values are the locals after them. */
const [LIMIT, AT] = [0, 1];

// WebAssembly shares protobuf's variable-length integers and length-prefixed bytes.
function unsigned(value: number): number[] {
  return [...new BinaryWriter().uint32(value).finish()];
}

function sized(bytes: number[]): number[] {
  return [...unsigned(bytes.length), ...bytes];
}

function local(instruction: number, value: number): number[] {
  return [instruction, ...unsigned(2 + value)];
}

function load({ offset, scalar }: Place): number[] {
  return [...(scalar ? [I32_CONST, 0, SIMD, LOAD_SPLAT] : [GET, AT, SIMD, LOAD]), 2, ...unsigned(offset)];
}

function compute({ kernel, inputs, attributes }: KernelCall): number[] {
  if (kernel === "Fill")
    return [F32_CONST, ...new BinaryWriter().float((attributes as { value: number }).value).finish(), SIMD, SPLAT];
  if (kernel in ARITHMETIC)
    return [...Object.values(inputs).flatMap((value) => local(GET, value)), SIMD, ...unsigned(ARITHMETIC[kernel])];
  throw new KecError(
    "NOT_ELEMENTWISE",
    `${kernel} cannot run in place. Use single numbers and ${Object.keys(ARITHMETIC).join(", ")}.`,
  );
}

/** The module imports `x.m`, its memory, and exports `f(bytes)`. `targets` are the offsets that the outputs overwrite. */
export function encodeLoop(trace: Trace, places: Place[], targets: number[]): Uint8Array {
  const step = [
    ...trace.inputs.flatMap((value, at) => [...load(places[at]), ...local(SET, value)]),
    ...(trace.operations as KernelCall[]).flatMap((call) => [...compute(call), ...local(SET, call.outputs[0])]),
    ...trace.outputs.flatMap((value, at) => [GET, AT, ...local(GET, value), SIMD, STORE, 2, ...unsigned(targets[at])]),
  ];
  const locals = [2, 1, I32, ...unsigned(trace.types.length), V128];
  const repeat = [GET, AT, I32_CONST, 16, ADD, TEE, AT, GET, LIMIT, LESS, BRANCH_IF, 0];
  const name = (letter: string): number[] => sized([letter.charCodeAt(0)]);
  const sections = {
    type: [1, ...sized([1, 0x60, 1, I32, 0])],
    import: [2, ...sized([1, ...name("x"), ...name("m"), 2, 0, 1])],
    function: [3, ...sized([1, 0])],
    export: [7, ...sized([1, ...name("f"), 0, 0])],
    code: [10, ...sized([1, ...sized([...locals, LOOP, 0x40, ...step, ...repeat, END, END])])],
  };
  return Uint8Array.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...Object.values(sections).flat()]);
}
