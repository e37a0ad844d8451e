export { formatEventRows, readEventRows } from "./csv.js";
export type { Input, ReadOptions } from "./input.js";
export { type EventInstance, type InstanceMode, instances } from "./instances.js";
export { type EventSplit, loadEventCorpus } from "./published.js";
export { byDimension, DIMENSIONS, type Dimension, type EventRow } from "./row.js";
export { type CorpusSplits, splitByEvent } from "./split.js";
