// Algorithm 1 of Li et al. (2022), "Neutral Utterances are Also Causes".
import { type Emotion, emotionPolarity, type Polarity } from "./emotion.js";

/** The ATOMIC relations that KEC reads: effects on, and reactions of, the speaker (x) and the others (o). */
export const RELATIONS = ["xEffect", "xReact", "oEffect", "oReact"] as const;
export type Relation = (typeof RELATIONS)[number];

/** A turn's generated phrases for each relation, best first. */
export type Generations = Record<Relation, string[]>;
export type PolarPhrases = Record<Polarity, string[]>;

/** Lines 3 and 4: a turn's phrases about its speaker and about the others, each split by polarity. */
export interface TurnKnowledge {
  speaker: PolarPhrases;
  others: PolarPhrases;
}

export interface KnowledgeNode {
  speaker: string;
  emotion: Emotion;
  knowledge: TurnKnowledge;
}

export interface SelectionOptions {
  /** Line 14, which adds a neutral source's neutral phrases. Off is Table 3's "- neutral knowledge". */
  neutralKnowledge?: boolean;
}

/** The text of an empty set of phrases, and of an edge without knowledge. */
export const NO_KNOWLEDGE = "none";

/**
 * Lines 6-18: the sets of phrases on the edge from `source` to `target`, in order.
 * Line 13 prints the target's emotion; section 5.2 and the authors' data use the source's, as here.
 */
export function selectKnowledge(
  source: KnowledgeNode,
  target: Omit<KnowledgeNode, "knowledge">,
  { neutralKnowledge = true }: SelectionOptions = {},
): string[][] {
  const polarity = emotionPolarity(target.emotion);
  if (polarity === "neutral") return [];
  const side = source.speaker === target.speaker ? source.knowledge.speaker : source.knowledge.others;
  return neutralKnowledge && source.emotion === "neutral" ? [side.neutral, side[polarity]] : [side[polarity]];
}

/** A_k as `edges[target][distance]`: distance 0 is the self-loop, and the last is `window` or the first turn. */
export function knowledgeGraph(
  nodes: readonly KnowledgeNode[],
  window: number,
  options?: SelectionOptions,
): string[][][][] {
  return nodes.map((target, index) =>
    Array.from({ length: Math.min(window, index) + 1 }, (_, distance) =>
      selectKnowledge(nodes[index - distance], target, options),
    ),
  );
}

/** The phrases that the encoder reads for an edge, to be joined by its separator. */
export function edgePhrases(sets: readonly string[][]): string[] {
  return sets.length === 0 ? [NO_KNOWLEDGE] : sets.flatMap((set) => (set.length === 0 ? [NO_KNOWLEDGE] : set));
}
