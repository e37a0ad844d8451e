import { InputError } from "./error.js";

/** DailyDialog's labels. Checkpoints store rows in this order. */
export const EMOTIONS = ["neutral", "happiness", "sadness", "anger", "fear", "surprise", "disgust"] as const;
export type Emotion = (typeof EMOTIONS)[number];
export type Polarity = "positive" | "negative" | "neutral";

const SYNONYMS: Record<Emotion, string[]> = {
  neutral: ["none", "no emotion", "no_emotion", "calm"],
  happiness: ["happy", "happines", "joy", "joyful", "excited", "excitement", "glad", "delighted", "grateful"],
  sadness: ["sad", "unhappy", "sorrow", "disappointed", "disappointment"],
  anger: ["angry", "mad", "frustrated", "frustration", "annoyed", "annoyance", "furious"],
  fear: ["afraid", "scared", "fearful", "anxious", "anxiety", "worried"],
  surprise: ["surprised", "shocked", "astonished"],
  disgust: ["disgusted"],
};

const BY_LABEL: ReadonlyMap<string, Emotion> = new Map(
  EMOTIONS.flatMap((emotion) => [emotion, ...SYNONYMS[emotion]].map((label) => [label, emotion] as const)),
);

/** Reads a label or a synonym in any letter case. `where` starts the message for an unknown one. */
export function parseEmotion(label: string, where: string): Emotion {
  const emotion = BY_LABEL.get(label.trim().toLowerCase());
  if (emotion) return emotion;
  throw new InputError(
    "UNKNOWN_EMOTION",
    `${where}: unknown emotion ${JSON.stringify(label.slice(0, 60))}. Use one of ${EMOTIONS.join(", ")}.`,
  );
}

/** The paper's e2s: happiness is positive, and every other emotion, surprise included, negative. */
export function emotionPolarity(emotion: Emotion): Polarity {
  if (emotion === "neutral") return "neutral";
  return emotion === "happiness" ? "positive" : "negative";
}
