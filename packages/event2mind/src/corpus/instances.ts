import { NONE, tokenizeAnswer, tokenizeEvent } from "../text/index.js";
import { byDimension, type Dimension, type EventRow } from "./row.js";

export const INSTANCE_MODES = ["normal", "filler"] as const;
export type InstanceMode = (typeof INSTANCE_MODES)[number];

/** Tokens of an event and of one answer for each dimension, without start or end tokens. */
export type EventInstance = Record<"event" | Dimension, readonly string[]>;

/**
 * The instances of AllenNLP's Event2Mind reader, in its order.
 * `normal` gives every intent × xReact × oReact of a row. `filler` is its vocabulary-building mode, which gives each
 * answer once and fills the other fields with `none`; it serves only to reproduce the Russian paper's scores.
 */
export function instances(rows: readonly EventRow[], mode: InstanceMode = "normal"): EventInstance[] {
  const none = [NONE];
  const filler = { event: none, xIntent: none, xReact: none, oReact: none };
  return rows.flatMap((row) => {
    const event = tokenizeEvent(row.event);
    const answers = byDimension((dimension) => row[dimension].map(tokenizeAnswer));
    if (mode === "filler") {
      return [
        ...answers.xIntent.map((xIntent) => ({ ...filler, event, xIntent })),
        ...answers.xReact.map((xReact) => ({ ...filler, xReact })),
        ...answers.oReact.map((oReact) => ({ ...filler, oReact })),
      ];
    }
    return answers.xIntent.flatMap((xIntent) =>
      answers.xReact.flatMap((xReact) => answers.oReact.map((oReact) => ({ event, xIntent, xReact, oReact }))),
    );
  });
}
