import { type Generations, RELATIONS, type Relation } from "@kec/core-graph";

/** Phrases for each relation, as in the paper. */
export const BEAMS = 5;

export type TextKnowledge = Generations & {
  /** There, and true, only if the model read just the start of the text. */
  truncated?: boolean;
  /** Only from COMET, and only when it was opened with `extraRelations`. */
  extra?: Record<string, string[]>;
};

export interface KnowledgeSource {
  /** Given to `openKnowledgeSource`, from any working folder, it opens this source again. */
  readonly name: string;
  /** A result for each text, in order. */
  generate(texts: readonly string[]): Promise<TextKnowledge[]>;
  dispose(): Promise<void>;
}

export function byRelation<T>(value: (relation: Relation, index: number) => T): Record<Relation, T> {
  const entries = RELATIONS.map((relation, index) => [relation, value(relation, index)]);
  return Object.fromEntries(entries) as Record<Relation, T>;
}

/** Gives `compute` each distinct item once, and returns its results in the order of `items`. */
export async function onceEach<T>(
  items: readonly string[],
  compute: (distinct: string[]) => Promise<T[]>,
): Promise<T[]> {
  const distinct = [...new Set(items)];
  const results = distinct.length === 0 ? [] : await compute(distinct);
  const byItem = new Map(distinct.map((item, index) => [item, results[index]]));
  return items.map((item) => byItem.get(item) as T);
}
