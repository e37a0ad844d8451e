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

function loadOnnxRuntime(): typeof Ort {
  process.env.ORT_DISABLE_TELEMETRY = "1";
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

export async function createSession(graph: GraphProto, settings?: Record<string, string>): Promise<Session> {
  const { InferenceSession, Tensor } = loadOnnxRuntime();
  const session = await InferenceSession.create(encodeModel(graph), {
    externalData: graph.initializers
      .filter(({ external }) => external)
      .map(({ name, bytes }) => ({ path: name, data: bytes })),
    intraOpNumThreads: threadCount(),
    // A memory pattern is kept for every new shape, without bound.
    enableMemPattern: false,
    // Errors arrive as exceptions; the log would repeat them.
    logSeverityLevel: 4,
    extra: { session: { force_spinning_stop: "1", ...settings } },
  });
  const inputNames = graph.inputs.map(({ name }) => name);
  const outputNames = graph.outputs.map(({ name }) => name);
  return {
    async run(inputs: NdArray[]): Promise<NdArray[]> {
      const feeds = inputs.map(({ data, shape }, at) => [
        inputNames[at],
        new Tensor(dataTypeOf(data) as "float32", data as Float32Array, shape),
      ]);
      const results = await session.run(Object.fromEntries(feeds));
      return outputNames.map((name) => ({
        data: results[name].data as NdArray["data"],
        shape: [...results[name].dims],
      }));
    },
    release: (): Promise<void> => session.release(),
  };
}
