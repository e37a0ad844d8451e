// Which weights a run trains, and the loss that it minimises.
import { causeLoss, type NetworkWeights } from "@kec/dagnet";
import { emotionLogits, type RecogniserWeights } from "@kec/emotions";
import type { Dropout } from "@kec/nn";
import { crossEntropy, type Host, type Tensor, tf } from "@kec/runtime";
import { type EncoderWeights, encodePacked, maxPool, meanPool, type PackedTexts } from "@kec/transformer";
import { type Model, networkOf, type Scaling, standardise } from "../model/model.js";
import type { CauseTask, EmotionTask } from "./batches.js";
import type { Settings } from "./settings.js";

interface EncoderPart<Whole extends Host<EncoderWeights> | EncoderWeights> {
  embeddings?: Whole["embeddings"];
  layers: Whole["layers"];
}

export interface Trained {
  encoder: EncoderPart<EncoderWeights>;
  network: NetworkWeights;
  recogniser?: RecogniserWeights;
}

export interface Frozen {
  encoder: EncoderPart<EncoderWeights>;
  scaling: Scaling;
}

export interface Batch {
  /** A frozen encoder's vectors, or the tokens for one that is tuned. */
  texts: { vectors: Tensor } | PackedTexts;
  causes?: CauseTask;
  emotions?: EmotionTask;
}

export function splitWeights(
  model: Model,
  { tune, emotionWeight }: Settings,
): { trained: Host<Trained>; frozen: Host<Frozen> } {
  const { embeddings, layers } = model.encoder.weights;
  const lowest = tune === "all" ? 0 : layers.length - tune;
  return {
    trained: {
      encoder: { embeddings: tune === "all" ? embeddings : undefined, layers: layers.slice(lowest) },
      network: model.network,
      recogniser: emotionWeight > 0 ? model.recogniser : undefined,
    },
    frozen: {
      encoder: { embeddings: tune === "all" ? undefined : embeddings, layers: layers.slice(0, lowest) },
      scaling: model.scaling,
    },
  };
}

function joinEncoder<Whole extends Host<EncoderWeights> | EncoderWeights>(
  lower: EncoderPart<Whole>,
  upper: EncoderPart<Whole>,
): Whole {
  return { embeddings: upper.embeddings ?? lower.embeddings, layers: [...lower.layers, ...upper.layers] } as Whole;
}

export function withTrained(
  model: Model,
  frozen: Host<Frozen>,
  { encoder, network, recogniser = model.recogniser }: Host<Trained>,
): Model {
  const tuned =
    encoder.layers.length === 0
      ? model.encoder
      : { ...model.encoder, weights: joinEncoder<Host<EncoderWeights>>(frozen.encoder, encoder) };
  return { ...model, encoder: tuned, network, recogniser };
}

export function createLoss(
  model: Model,
  { emotionWeight }: Settings,
): (weights: Trained, batch: Batch, dropout: Dropout, frozen: Frozen) => Tensor {
  const network = networkOf(model);
  const pool = model.architecture.pooling === "max" ? maxPool : meanPool;
  return (weights, { texts, causes, emotions }, dropout, frozen) => {
    const vectors =
      "vectors" in texts
        ? texts.vectors
        : pool(
            encodePacked(
              joinEncoder<EncoderWeights>(frozen.encoder, weights.encoder),
              model.encoder.config,
              texts,
              dropout,
            ),
            texts,
          );
    const losses: Tensor[] = [];
    if (causes) {
      const { turns } = network.encode(weights.network, standardise(frozen.scaling, vectors), causes.graph, dropout);
      losses.push(causeLoss(network.score(weights.network, turns, causes.pairs, dropout), causes.labels));
    }
    if (emotions && weights.recogniser) {
      const logits = emotionLogits(weights.recogniser, vectors, emotions.contexts, dropout);
      losses.push(tf.mul(tf.mean(crossEntropy(logits, emotions.labels)), emotionWeight));
    }
    return tf.addN(losses);
  };
}
