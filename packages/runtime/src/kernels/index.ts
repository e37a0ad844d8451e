import { ELEMENTWISE_KERNELS } from "./elementwise.js";
import { FUSED_KERNELS } from "./fused.js";
import { INDEXING_KERNELS } from "./indexing.js";
import type { Kernel } from "./kernel.js";
import { LAYOUT_KERNELS } from "./layout.js";
import { REDUCTION_KERNELS } from "./reduction.js";

/** Every kernel that has a lowering, by its tfjs name. */
export const KERNELS: Readonly<Record<string, Kernel>> = {
  ...ELEMENTWISE_KERNELS,
  ...REDUCTION_KERNELS,
  ...LAYOUT_KERNELS,
  ...INDEXING_KERNELS,
  ...FUSED_KERNELS,
};
