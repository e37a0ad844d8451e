// The paper's future work: intents and reactions as classification, on a pretrained encoder's vector of the event.
// B: events, D: the encoder's width, C: classes.
import { type Dropout, type Initialiser, initLinear, type Linear, linear } from "@kec/nn";
import { gelu, type Host, logSoftmax, type Tensor, tf } from "@kec/runtime";
import { byDimension, type Dimension } from "../corpus/index.js";
import type { Vocabulary } from "../seq2seq/index.js";
import { mapNamed } from "../seq2seq/named.js";
import type { ClassifierSettings } from "./settings.js";

/** Each dimension predicts an answer as a whole, and each word of it. */
type Unit = "phrases" | "words";
export type Heads<T> = Record<Dimension, Record<Unit, T>>;

export function mapHeads<From, To>(
  heads: Heads<From>,
  change: (head: From, dimension: Dimension, unit: Unit) => To,
): Heads<To> {
  return byDimension((dimension) =>
    mapNamed<Unit, From, To>(heads[dimension], (head, unit) => change(head, dimension, unit)),
  );
}

export interface Head {
  query: Linear;
  /** [D]: how much of the event's own vector joins the query, which favours answers that resemble the event. */
  echo: Tensor;
  /** [C, D]. Starts as the encoder's vectors of the answers, so that a rare one learns from its neighbours. */
  classes: Linear;
}

export interface ClassifierNetwork {
  hidden: Linear;
  heads: Heads<Head>;
}

export function initClassifier(
  init: Initialiser,
  { hidden }: ClassifierSettings,
  width: number,
  classes: Heads<Vocabulary>,
): Host<ClassifierNetwork> {
  return {
    hidden: initLinear(init, width, hidden),
    heads: mapHeads(classes, ({ size }) => ({
      query: initLinear(init, hidden, width),
      echo: init.constant([width], 0.3),
      classes: { weight: init.constant([size, width], 0), bias: init.constant([size], 0) },
    })),
  };
}

/** Each head's log-probabilities [B, C], from unit vectors of events [B, D]. */
export function classify(
  network: ClassifierNetwork,
  settings: ClassifierSettings,
  events: Tensor,
  dropout: Dropout,
): Heads<Tensor> {
  const scaled = dropout(tf.mul(events, Math.sqrt(events.shape[1] as number)), settings.dropout / 2);
  const hidden = dropout(gelu(linear(network.hidden, scaled)), settings.dropout);
  return mapHeads(network.heads, ({ query, echo, classes }) =>
    logSoftmax(linear(classes, tf.add(linear(query, hidden), tf.mul(echo, scaled)))),
  );
}
