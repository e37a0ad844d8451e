import { EMOTIONS, type Emotion } from "@kec/core-graph";
import { counted, thousands } from "../wording.js";
import type { Summary } from "./types.js";

export function rankedEmotions(counts: Partial<Record<Emotion, number>>): [Emotion, number][] {
  return EMOTIONS.map((emotion): [Emotion, number] => [emotion, counts[emotion] ?? 0])
    .filter(([, count]) => count > 0)
    .sort((a, b) => b[1] - a[1]);
}

export function describeEmotions(counts: Partial<Record<Emotion, number>>): string {
  return rankedEmotions(counts)
    .map(([emotion, count]) => `${emotion} ${thousands(count)}`)
    .join(", ");
}

export function describeScope({ filter, conversations, skipped, emotionalTurns }: Summary): string {
  const emotions = filter.emotion.join(", ").replace(/, (?=\w+$)/, " or ");
  const who = filter.speaker.length > 0 ? ` felt by ${filter.speaker.join(" or ")}` : "";
  const unread = skipped > 0 ? ` (${thousands(skipped)} skipped)` : "";
  return `${counted(emotionalTurns, "turn")} with ${emotions}${who}, in ${counted(conversations, "conversation")}${unread}`;
}

/** Sentences on what the listed groups leave out. */
export function describeRemainder(summary: Summary): string[] {
  const { notices, emotionalTurns, pairs, vaguePairs, moreGroups, forgottenPairs } = summary;
  return [
    ...notices,
    emotionalTurns > 0 && pairs === 0 && "No cause was found for these turns.",
    moreGroups > 0 && `${counted(moreGroups, "smaller group")} not shown.`,
    vaguePairs > 0 && `Not grouped: ${thousands(vaguePairs)} of ${counted(pairs, "cause")}, which name no subject.`,
    forgottenPairs > 0 && `${counted(forgottenPairs, "rare cause")} dropped to bound memory, so counts may be low.`,
  ].filter((sentence) => sentence !== false);
}
