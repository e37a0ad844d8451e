import { InputError } from "@kec/core-graph";

/** The 23 relations of ATOMIC-2020 (Hwang et al., 2021), spelled as in COMET's prompts. */
export const ATOMIC_RELATIONS: readonly string[] = [
  ...["xAttr", "xEffect", "xIntent", "xNeed", "xReact", "xWant", "oEffect", "oReact", "oWant"],
  ...["Causes", "HasSubEvent", "HinderedBy", "isAfter", "isBefore", "isFilledBy", "xReason"],
  ...["AtLocation", "CapableOf", "Desires", "HasProperty", "MadeUpOf", "NotDesires", "ObjectUse"],
];

/** Reads a relation's name in any letter case. */
export function parseRelation(given: string): string {
  const relation = ATOMIC_RELATIONS.find((known) => known.toLowerCase() === given.trim().toLowerCase());
  if (relation) return relation;
  throw new InputError(
    "UNKNOWN_RELATION",
    `No relation is called ${JSON.stringify(given)}. Use one of ${ATOMIC_RELATIONS.join(", ")}.`,
  );
}
