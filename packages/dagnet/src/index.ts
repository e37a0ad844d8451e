export { batchGraphs, batchPairs, type GraphBatch, type GraphNode, type Pair, type PairBatch } from "./batch.js";
export { NETWORK_CONFIG, type NetworkConfig } from "./config.js";
export { DAG_LAYER, type DagLayerWeights, type Edges, type GraphLayer, type LayerInputs } from "./dag-layer.js";
export { type Components, causeLoss, createNetwork, type Network, type NetworkWeights } from "./network.js";
export { MLP_SCORER, type MlpScorerWeights, type PairScorer, type ScorerInputs } from "./pair-scorer.js";
