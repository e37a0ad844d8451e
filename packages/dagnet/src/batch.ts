// From graphs of any size to padded arrays. Padding follows a dialogue's last turn, so no real turn can see it.
import { EMOTIONS, type Emotion, type SpeakerRelation } from "@kec/core-graph";
import { floats, type Host, ints, type NdArray, type Tensor } from "@kec/runtime";
import type { Edges } from "./dag-layer.js";
import type { PairFeatures } from "./pair-scorer.js";

/** A turn. `text`, `knowledge` and `selfKnowledge` are rows in the table of the encoder's vectors. */
export interface GraphNode {
  text: number;
  emotion: Emotion;
  selfKnowledge: number;
  /** Nearest first. */
  neighbours: { relation: SpeakerRelation; knowledge: number }[];
}

export interface GraphBatch {
  /** [T, B] */
  texts: Tensor;
  emotions: Tensor;
  /** [K]: the distinct knowledge rows, to which `edges` refer. */
  knowledgeTexts: Tensor;
  edges: Edges;
  /** For each layer [B, W, D], when the dialogues are continued rather than begun. */
  earlier?: Tensor[];
}

export interface Pair {
  /** Rows of the encoded turns. */
  source: number;
  target: number;
  distance: number;
  sameSpeaker: boolean;
  sourceEmotion: Emotion;
  targetEmotion: Emotion;
}

export interface PairBatch {
  sources: Tensor;
  targets: Tensor;
  features: PairFeatures;
}

const AXES = ["turns", "dialogues"];

/** Turn t of dialogue b becomes row `t * dialogues.length + b` of the encoded turns. */
export function batchGraphs(dialogues: readonly (readonly GraphNode[])[], window: number): Host<GraphBatch> {
  const shape = [dialogues.reduce((longest, { length }) => Math.max(longest, length), 0), dialogues.length];
  const nodes = Array.from({ length: shape[0] }, (_, turn) =>
    dialogues.map((dialogue): GraphNode | undefined => dialogue[turn]),
  ).flat();
  const edges = nodes.flatMap((node) => Array.from({ length: window }, (_, back) => node?.neighbours[back]));
  const knowledgeRows = new Map<number, number>();
  function knowledgeRow(text: number | undefined): number {
    if (text === undefined) return 0;
    if (!knowledgeRows.has(text)) knowledgeRows.set(text, knowledgeRows.size);
    return knowledgeRows.get(text) as number;
  }
  return {
    texts: ints(
      nodes.map((node) => node?.text ?? 0),
      shape,
      AXES,
    ),
    emotions: ints(
      nodes.map((node) => EMOTIONS.indexOf(node?.emotion ?? "neutral")),
      shape,
      AXES,
    ),
    edges: {
      present: floats(
        edges.map((edge) => Number(edge !== undefined)),
        [...shape, window],
        AXES,
      ),
      sameSpeaker: floats(
        edges.map((edge) => Number(edge?.relation === "SD")),
        [...shape, window],
        AXES,
      ),
      knowledge: ints(
        edges.map((edge) => knowledgeRow(edge?.knowledge)),
        [...shape, window],
        AXES,
      ),
      selfKnowledge: ints(
        nodes.map((node) => knowledgeRow(node?.selfKnowledge)),
        shape,
        AXES,
      ),
    },
    knowledgeTexts: ints([...knowledgeRows.keys()], [knowledgeRows.size], ["knowledge"]),
  };
}

export function batchPairs(pairs: readonly Pair[]): Host<PairBatch> {
  const column = (value: (pair: Pair) => number): NdArray => ints(pairs.map(value), [pairs.length], ["pairs"]);
  return {
    sources: column(({ source }) => source),
    targets: column(({ target }) => target),
    features: {
      distance: column(({ distance }) => distance),
      sameSpeaker: column(({ sameSpeaker }) => Number(sameSpeaker)),
      sourceEmotion: column(({ sourceEmotion }) => EMOTIONS.indexOf(sourceEmotion)),
      targetEmotion: column(({ targetEmotion }) => EMOTIONS.indexOf(targetEmotion)),
    },
  };
}
