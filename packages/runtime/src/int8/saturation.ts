import { floats } from "../array.js";
import { Graph } from "../onnx/graph.js";
import { createSession } from "../onnx/session.js";
import { int8Product } from "./lowerings.js";

const WIDTH = 64;
let answer: Promise<boolean> | undefined;

async function probe(): Promise<boolean> {
  const ones = floats(new Float32Array(WIDTH * WIDTH).fill(1), [WIDTH, WIDTH]);
  const graph = new Graph();
  const x = { name: graph.newName(), shape: ones.shape, dtype: "float32" as const };
  const session = await createSession(graph.finish([x], [{ ...x, name: int8Product(graph, x, ones, false, []) }]));
  const [{ data }] = await session.run([ones]).finally(session.release);
  return Math.round(data[0]) !== WIDTH;
}

/** Whether this processor's fastest int8 product overflows on large values, as it does on x86 without VNNI. */
export function int8Saturates(): Promise<boolean> {
  answer ??= probe();
  return answer;
}
