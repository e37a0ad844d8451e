// What the terminal view and the page both say.
import type { Cause, ExplainedTurn, Explanation } from "@kec/core-graph";

export const NO_CAUSE = "no cause found";
export const BELOW_THRESHOLD = "likeliest earlier turn, below the threshold";

/** Only certainty is shown as 100%. */
export function percent(probability: number): string {
  return `${Math.min(Math.round(probability * 100), probability < 1 ? 99 : 100)}%`;
}

/** `toLocaleString` would load ICU's number data, which every run would wait for. */
export function thousands(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function isEmotional(turn: ExplainedTurn): boolean {
  return turn.emotion !== "neutral";
}

export function describeEmotion({ emotion, emotionSource, emotionProbability }: ExplainedTurn): string {
  return `${emotion} ${emotionSource === "given" ? "(given)" : percent(emotionProbability)}`;
}

export function describeSize({ turns }: Explanation): string {
  return `${counted(turns.length, "turn")}, ${thousands(turns.filter(isEmotional).length).replace(/^0$/, "none")} with emotion`;
}

/** The causing words of a turn, with a mark for what is left out on either side. */
export function quoteOf({ excerpt }: Cause, { text }: ExplainedTurn): string {
  if (excerpt === undefined) return text;
  return `${text.trimStart().startsWith(excerpt) ? "" : "… "}${excerpt}${text.trimEnd().endsWith(excerpt) ? "" : " …"}`;
}

/** The commonsense on a link or, failing that, the source turn's reaction under its own label. */
export function describeKnowledge({ knowledge, reaction }: Cause): { label: string; text: string } | undefined {
  if (knowledge.length > 0) return { label: "commonsense", text: knowledge.join(", ") };
  return reaction ? { label: "typical reaction (not selected for this link)", text: reaction } : undefined;
}
