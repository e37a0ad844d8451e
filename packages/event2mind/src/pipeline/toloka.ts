import { DIMENSIONS, type Dimension } from "../corpus/row.js";
import { formatTable } from "../corpus/table.js";
import { NONE } from "../text/words.js";

/** A model's answers for one event, best first. */
export type Suggestions = Record<Dimension, readonly { text: string }[]>;

/**
 * The tab-separated tasks of a Toloka pool (the paper's Figure 2): each distinct event with the model's best answer for
 * each dimension, for annotators to verify. `suggest` answers its events in order.
 */
export async function formatTolokaTasks(
  events: Iterable<string>,
  suggest: (events: string[]) => readonly Suggestions[] | Promise<readonly Suggestions[]>,
): Promise<string> {
  const distinct = [...new Set(events)];
  const suggestions = await suggest(distinct);
  const tasks = distinct.map((event, index) => [
    event,
    // Whether there is an answer at all is a question of its own, so `none` is suggested only for want of another.
    ...DIMENSIONS.map((dimension) => suggestions[index][dimension].find(({ text }) => text !== NONE)?.text ?? NONE),
  ]);
  return formatTable([["event", ...DIMENSIONS].map((field) => `INPUT:${field}`), ...tasks], "\t");
}
