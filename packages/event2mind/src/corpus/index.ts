export { formatEventRows, readEventRows } from "./csv.js";
export type { Input, ReadOptions } from "./input.js";
export { type EventInstance, INSTANCE_MODES, type InstanceMode, instances } from "./instances.js";
export { EVENT_SPLITS, type EventSplit, loadEventCorpus } from "./published.js";
export { byDimension, DIMENSIONS, type Dimension, type EventRow } from "./row.js";
export { type CorpusSplits, type SplitOptions, splitByEvent } from "./split.js";
