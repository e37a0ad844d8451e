import { createRequire } from "node:module";
import { KecError, messageOf } from "@kec/core-graph";
import type * as Ort from "onnxruntime-common";
import { dataTypeOf, type NdArray } from "../array.js";
import { threadCount } from "../settings.js";
import { encodeModel, type GraphProto } from "./protobuf.js";

export interface Session {
  run(inputs: NdArray[]): Promise<NdArray[]>;
  release(): Promise<void>;
}

type SessionOptions = Pick<
  Ort.InferenceSession.SessionOptions,
  "executionProviders" | "intraOpNumThreads" | "preferredOutputLocation"
> & {
  /** ONNX Runtime's `session.*` entries. */
  settings?: Record<string, string>;
};

let library: typeof Ort | undefined;

export function loadOnnxRuntime(): typeof Ort {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  library ??= requireOnnxRuntime();
  return library;
}

function requireOnnxRuntime(): typeof Ort {
  const require = createRequire(import.meta.url);
  const failures: string[] = [];
  // The second is the copy that scripts/keep-onnxruntime.mjs keeps, for when npm has removed the first.
  for (const location of ["onnxruntime-node", "../kept-onnxruntime"]) {
    try {
      return require(location);
    } catch (error) {
      failures.push(messageOf(error).split("\n")[0]);
    }
  }
  throw new KecError(
    "NO_ONNX_RUNTIME",
    `ONNX Runtime did not load (${failures[0]}). Install it with: npm install --ignore-scripts onnxruntime-node`,
  );
}

export function toTensor({ data, shape }: NdArray): Ort.Tensor {
  const { Tensor } = loadOnnxRuntime();
  return new Tensor(dataTypeOf(data) as "float32", data as Float32Array, shape);
}

export function fromTensor({ data, dims }: Ort.Tensor): NdArray {
  return { data: data as NdArray["data"], shape: [...dims] };
}

/** A session borrows its graph's large constants rather than copying them, so they must live as long as it does. */
const borrowed: WeakMap<Ort.InferenceSession, GraphProto> = new WeakMap();
const SETTINGS: Readonly<Record<string, string>> = {
  force_spinning_stop: "1",
  use_external_initializer_file_buffers_directly: "1",
  "prepack.enable_parallel": "1",
};

export async function openSession(
  graph: GraphProto,
  { settings, ...options }: SessionOptions,
): Promise<Ort.InferenceSession> {
  const { InferenceSession, env } = loadOnnxRuntime();
  // Errors arrive as exceptions; the log would repeat them.
  env.logLevel = "fatal";
  const session = await InferenceSession.create(encodeModel(graph), {
    externalData: graph.initializers
      .filter(({ external }) => external)
      .map(({ name, bytes }) => ({ path: name, data: bytes })),
    intraOpNumThreads: threadCount(),
    // A memory pattern is kept for every new shape, without bound.
    enableMemPattern: false,
    logSeverityLevel: 4,
    extra: { session: { ...SETTINGS, ...settings } },
    ...options,
  });
  borrowed.set(session, graph);
  return session;
}

/** A session whose inputs and outputs are in ordinary memory. */
export async function createSession(graph: GraphProto, options: SessionOptions = {}): Promise<Session> {
  const session = await openSession(graph, options);
  const inputNames = graph.inputs.map(({ name }) => name);
  const outputNames = graph.outputs.map(({ name }) => name);
  return {
    async run(inputs: NdArray[]): Promise<NdArray[]> {
      const results = await session.run(
        Object.fromEntries(inputs.map((array, at) => [inputNames[at], toTensor(array)])),
      );
      return outputNames.map((name) => fromTensor(results[name]));
    },
    release: (): Promise<void> => session.release(),
  };
}
