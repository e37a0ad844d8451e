export type { Input } from "@kec/assets";
export { formatEventRows, readEventRows } from "./csv.js";
export { type EventInstance, type InstanceMode, instances } from "./instances.js";
export type { ReadOptions } from "./malformed.js";
export { type EventSplit, loadEventCorpus } from "./published.js";
export { byDimension, DIMENSIONS, type Dimension, type EventRow } from "./row.js";
export { type CorpusSplits, splitByEvent } from "./split.js";
