// A side task for training only: from a target's vector alone, where do its causes lie? G: targets.
import { createRandom } from "@kec/core-graph";
import type { Pair } from "@kec/dagnet";
import { binaryCrossEntropy, initLinear, type Linear, linear, randomInitialiser } from "@kec/nn";
import { floats, type Host, ints, type Tensor, tf } from "@kec/runtime";

/** RECCON's types (Poria et al., 2021). They follow from the pairs, so any labelled data has them. */
const TYPES = ["no context", "inter-personal", "self-contagion"] as const;

export interface CauseTypeTask {
  /** [G]: rows of the encoded turns. */
  targets: Tensor;
  /** [G, types]: 1 where the target has a cause of that type. */
  labels: Tensor;
}

type Candidate = Pick<Pair, "target" | "distance" | "sameSpeaker"> & { label: boolean };

function typeOf({ distance, sameSpeaker }: Candidate): (typeof TYPES)[number] {
  return distance === 0 ? "no context" : sameSpeaker ? "self-contagion" : "inter-personal";
}

export function causeTypeTask(pairs: readonly Candidate[]): Host<CauseTypeTask> {
  const byTarget = new Map(pairs.map(({ target }) => [target, TYPES.map(() => 0)]));
  for (const pair of pairs) if (pair.label) (byTarget.get(pair.target) as number[])[TYPES.indexOf(typeOf(pair))] = 1;
  return {
    targets: ints([...byTarget.keys()], [byTarget.size], ["targets"]),
    labels: floats([...byTarget.values()].flat(), [byTarget.size, TYPES.length], ["targets"]),
  };
}

export function initCauseTypes(width: number, seed: number): Host<Linear> {
  return initLinear(randomInitialiser(createRandom(seed)), width, TYPES.length);
}

export function causeTypeLoss(weights: Linear, turns: Tensor, { targets, labels }: CauseTypeTask): Tensor {
  return tf.mean(binaryCrossEntropy(linear(weights, tf.gather(turns, targets)), labels));
}
