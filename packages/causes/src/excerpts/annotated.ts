import type { LabelledConversation } from "@kec/reccon-data";
import type { CauseLink } from "./features.js";
import { wordsOf } from "./sentences.js";

export interface AnnotatedLink extends CauseLink {
  /** The words of each span that the annotators marked in the cause. */
  spans: string[][];
}

/** Every pair with marked words. Only RECCON has any. */
export function annotatedLinks({ turns }: LabelledConversation): AnnotatedLink[] {
  return turns.flatMap(({ text, emotion = "neutral", causeSpans = [] }, at) =>
    [...new Set(causeSpans.map(({ turn }) => turn))].map((cause) => ({
      source: turns[cause - 1],
      target: { text, emotion },
      distance: at + 1 - cause,
      spans: causeSpans.filter(({ turn }) => turn === cause).map((span) => wordsOf(span.text)),
    })),
  );
}
