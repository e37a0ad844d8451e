/** The three things inferred about an event: PersonX's intent, PersonX's reaction and other people's reaction. */
export const DIMENSIONS = ["xIntent", "xReact", "oReact"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** One annotator's answers for one event. An event usually has several rows. */
export interface EventRow extends Record<Dimension, string[]> {
  /** Where the event came from, such as `rocstory` or `toloka_set`. */
  source: string;
  event: string;
  /** How positive the event is for PersonX and for others, from 1 to 5, where it was rated. */
  xRating?: number;
  oRating?: number;
}

export function byDimension<T>(compute: (dimension: Dimension) => T): Record<Dimension, T> {
  return { xIntent: compute("xIntent"), xReact: compute("xReact"), oReact: compute("oReact") };
}
