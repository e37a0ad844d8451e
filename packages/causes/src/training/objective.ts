// Which weights a run trains, and the loss that it minimises.
import { causeLoss, type NetworkWeights } from "@kec/dagnet";
import { emotionLogits, type RecogniserWeights } from "@kec/emotions";
import type { Dropout, Linear } from "@kec/nn";
import { crossEntropy, type Host, type Tensor, tf } from "@kec/runtime";
import {
  type EncoderWeights,
  encodePacked,
  type LayerAdapters,
  maxPool,
  meanPool,
  type PackedTexts,
  type UsedWords,
  withAdapters,
} from "@kec/transformer";
import { type Model, networkOf, type Scaling, standardise } from "../model/model.js";
import type { CauseTask, EmotionTask } from "./batches.js";
import { causeTypeLoss, initCauseTypes } from "./cause-types.js";
import type { Settings } from "./settings.js";

interface EncoderPart<Whole extends Host<EncoderWeights> | EncoderWeights> {
  embeddings?: Whole["embeddings"];
  layers: Whole["layers"];
}

/** Each of the encoder's layers, and its adapters, are in one part or the other. */
export interface Trained {
  encoder: EncoderPart<EncoderWeights>;
  adapters: LayerAdapters[];
  network: NetworkWeights;
  recogniser?: RecogniserWeights;
  /** The side task's output layer, which the model does not keep. */
  causeTypes?: Linear;
}

export interface Frozen {
  encoder: EncoderPart<EncoderWeights>;
  adapters: LayerAdapters[];
  scaling: Scaling;
}

export interface Batch {
  /** A frozen encoder's vectors, or the tokens for one that is tuned. */
  texts: { vectors: Tensor } | PackedTexts;
  causes?: CauseTask;
  emotions?: EmotionTask;
}

/** The embeddings are trained only with `words`, and of the word embeddings only those rows. */
export function splitWeights(
  { encoder, adapters, network, recogniser, scaling }: Model,
  { tune, adapterRank, emotionWeight, causeTypeWeight, network: { width }, training }: Settings,
  words?: UsedWords,
): { trained: Host<Trained>; frozen: Host<Frozen> } {
  const { embeddings, layers } = encoder.weights;
  const adapting = adapterRank > 0 && tune !== 0;
  const tuned = adapting ? 0 : tune;
  const lowest = tuned === "all" ? 0 : layers.length - tuned;
  return {
    trained: {
      encoder: { embeddings: words && { ...embeddings, words: words.rows }, layers: layers.slice(lowest) },
      adapters: adapting ? adapters : [],
      network,
      recogniser: emotionWeight > 0 ? recogniser : undefined,
      causeTypes: causeTypeWeight > 0 ? initCauseTypes(width, training.seed) : undefined,
    },
    frozen: {
      encoder: { embeddings: words ? undefined : embeddings, layers: layers.slice(0, lowest) },
      adapters: adapting ? [] : adapters,
      scaling,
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
  { encoder, adapters, network, recogniser = model.recogniser }: Host<Trained>,
  words?: UsedWords,
): Model {
  const { layers, embeddings: used } = encoder;
  const embeddings = used && words && { ...used, words: words.restore(used.words) };
  const tuned =
    layers.length === 0
      ? model.encoder
      : { ...model.encoder, weights: joinEncoder<Host<EncoderWeights>>(frozen.encoder, { embeddings, layers }) };
  return { ...model, encoder: tuned, adapters: [...frozen.adapters, ...adapters], network, recogniser };
}

export function createLoss(
  model: Model,
  { emotionWeight, causeTypeWeight }: Settings,
): (weights: Trained, batch: Batch, dropout: Dropout, frozen: Frozen) => Tensor {
  const network = networkOf(model);
  const pool = model.architecture.pooling === "max" ? maxPool : meanPool;
  function encode(weights: Trained, texts: PackedTexts, dropout: Dropout, frozen: Frozen): Tensor {
    const { embeddings, layers } = joinEncoder<EncoderWeights>(frozen.encoder, weights.encoder);
    const encoder = { embeddings, layers: withAdapters(layers, [...frozen.adapters, ...weights.adapters]) };
    return pool(encodePacked(encoder, model.encoder.config, texts, dropout), texts);
  }
  return (weights, { texts, causes, emotions }, dropout, frozen) => {
    const vectors = standardise(
      frozen.scaling,
      "vectors" in texts ? texts.vectors : encode(weights, texts, dropout, frozen),
    );
    const losses: Tensor[] = [];
    if (causes) {
      const { turns } = network.encode(weights.network, vectors, causes.graph, dropout);
      losses.push(causeLoss(network.score(weights.network, turns, causes.pairs, dropout), causes.labels));
      if (weights.causeTypes)
        losses.push(tf.mul(causeTypeLoss(weights.causeTypes, turns, causes.types), causeTypeWeight));
    }
    if (emotions && weights.recogniser) {
      const logits = emotionLogits(weights.recogniser, vectors, emotions.contexts, dropout);
      losses.push(tf.mul(tf.mean(crossEntropy(logits, emotions.labels)), emotionWeight));
    }
    return tf.addN(losses);
  };
}
