import { z } from "zod";

export interface ClassifierSettings {
  /** A BERT or RoBERTa sentence encoder, which stays frozen: a Hugging Face id or a folder. */
  encoder: string;
  hidden: number;
  dropout: number;
  /** The ten answers are chosen among this many of the likeliest. With 10, they are simply the likeliest. */
  shortlist: number;
  /** What a new word's probability is worth in that choice, against an answer's own. */
  variety: number;
}

export const CLASSIFIER_SETTINGS: z.ZodType<ClassifierSettings> = z.strictObject({
  encoder: z.string().default("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"),
  hidden: z.int().min(1).default(512),
  dropout: z.number().min(0).lt(1).default(0.3),
  shortlist: z.int().min(10).default(30),
  variety: z.number().min(0).default(1),
});
