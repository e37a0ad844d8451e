import { createRequire } from "node:module";
import type * as Core from "@tensorflow/tfjs-core";

/** The tfjs operations. `require` loads them five times faster than `import`, which first scans for export names. */
export const tf: typeof Core = createRequire(import.meta.url)("@tensorflow/tfjs-core");

export type Tensor = Core.Tensor;
export type DataType = Core.DataType;
