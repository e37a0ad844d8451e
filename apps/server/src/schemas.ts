// The bodies of requests and answers. Each answer's schema is typed by the library's own result.
import type { RatedPhrase } from "@kec/comet-client";
import { type Cause, EMOTIONS, type ExplainedTurn, type Explanation } from "@kec/core-graph";
import type { Answer, Inference } from "@kec/event2mind";
import { conversationSchema, LIMITS } from "@kec/transcripts";
import { z } from "zod";

const MOST_ITEMS = 256;

export const TRANSCRIPT: z.ZodType<{ text: string }> = z.object({
  text: z.string().describe("A chat in any format that kec explain reads"),
});
export const TEXTS: z.ZodType<{ texts: string[] }> = z.object({
  texts: z.array(z.string().max(LIMITS.turnCharacters)).max(MOST_ITEMS),
});
export const EVENTS: z.ZodType<{ events: string[] }> = z.object({
  events: z.array(z.string()).max(MOST_ITEMS).describe("Short sentences in English or Russian"),
});

const probability = z.number().min(0).max(1);
const turnNumber = z.int().min(1);

const CAUSE: z.ZodType<Cause> = z.strictObject({
  turn: turnNumber,
  probability,
  kind: z.enum(["self", "same-speaker", "other-speaker"]),
  excerpt: z.string().optional().describe("The sentences that hold the causing words; absent for the whole turn"),
  knowledge: z.array(z.string()),
  reaction: z.string().optional(),
});

const EXPLAINED_TURN: z.ZodType<ExplainedTurn> = z.strictObject({
  turn: turnNumber,
  speaker: z.string(),
  text: z.string(),
  emotion: z.enum(EMOTIONS),
  emotionSource: z.enum(["given", "predicted"]),
  emotionProbability: probability,
  causes: z.array(CAUSE),
  likeliestEarlier: CAUSE.optional(),
  meta: z.unknown().optional(),
});

export const EXPLANATION: z.ZodType<Explanation> = z.strictObject({
  id: z.string(),
  meta: z.unknown().optional(),
  skipped: z.string().optional().describe("Why the conversation was not scored; turns is then empty"),
  turns: z.array(EXPLAINED_TURN),
});

export const CONVERSATIONS: z.ZodType = z.strictObject({
  conversations: z.array(conversationSchema),
  problems: z.array(z.string()).describe("About the records that could not be read"),
});

const PHRASES: z.ZodType<RatedPhrase[]> = z.array(
  z.strictObject({ text: z.string(), polarity: z.enum(["positive", "negative", "neutral"]) }),
);

export const KNOWLEDGE: z.ZodType = z.strictObject({
  results: z.array(
    z.strictObject({
      text: z.string(),
      ...{ xEffect: PHRASES, xReact: PHRASES, oEffect: PHRASES, oReact: PHRASES },
      truncated: z.boolean().optional(),
    }),
  ),
});

const ANSWERS: z.ZodType<Answer[]> = z.array(z.strictObject({ text: z.string(), score: probability }));

export const INFERENCES: z.ZodType<{ results: Inference[] }> = z.strictObject({
  results: z.array(
    z.strictObject({
      event: z.string(),
      language: z.enum(["en", "ru"]),
      readAs: z.string(),
      ...{ xIntent: ANSWERS, xReact: ANSWERS, oReact: ANSWERS },
    }),
  ),
});

export const HEALTH: z.ZodType = z.strictObject({ status: z.enum(["ok", "unavailable"]), workers: z.int() });
export const ERROR: z.ZodType = z.strictObject({ error: z.strictObject({ code: z.string(), message: z.string() }) });
