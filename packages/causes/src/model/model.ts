import { type Components, createNetwork, type Network, type NetworkWeights } from "@kec/dagnet";
import type { EmotionCalibration, RecogniserWeights } from "@kec/emotions";
import { type Host, type NdArray, type Tensor, tf } from "@kec/runtime";
import type { Encoder, LayerAdapters } from "@kec/transformer";
import type { Commonsense } from "../graph/commonsense.js";
import type { Architecture } from "./config.js";

/** Your own layer, pair scorer or edge knowledge. The checkpoint records the name, so that it is never loaded without them. */
export interface NamedComponents extends Components {
  name: string;
  /** Replaces Algorithm 1 and the knowledge source. It is asked about every edge, those into neutral turns too. */
  knowledgeOn?: Commonsense["knowledgeOn"];
}

/** Standardises the encoder's vectors, each [E]. A frozen encoder's differ a hundredfold in scale between dimensions. */
export interface Scaling {
  mean: Tensor;
  scale: Tensor;
}

/** A pair's probability is sigmoid(slope * logit + intercept). It is a cause from `threshold` up. */
export interface CauseCalibration {
  slope: number;
  intercept: number;
  threshold: number;
}

export interface Model {
  architecture: Architecture;
  /** Trained on English, and so of no use for other languages. */
  english: boolean;
  encoder: Encoder;
  /** The encoder's name on the hub, if training left it unchanged: the checkpoint then refers to it. */
  hubEncoder?: string;
  /** Low-rank adapters for the encoder's top layers; often none. */
  adapters: Host<LayerAdapters>[];
  scaling: Host<Scaling>;
  network: Host<NetworkWeights>;
  recogniser?: Host<RecogniserWeights>;
  /** Picks the causing sentences of a cause. Only data with marked words can teach it. */
  excerptPicker?: NdArray;
  causeCalibration: CauseCalibration;
  emotionCalibration: EmotionCalibration;
  components?: NamedComponents;
}

export function networkOf({ architecture, components }: Pick<Model, "architecture" | "components">): Network {
  return createNetwork(architecture.network, components);
}

export function standardise({ mean, scale }: Scaling, vectors: Tensor): Tensor {
  return tf.mul(tf.sub(vectors, mean), scale);
}

export function causeProbability({ slope, intercept }: Omit<CauseCalibration, "threshold">, logit: number): number {
  return 1 / (1 + Math.exp(-(slope * logit + intercept)));
}
