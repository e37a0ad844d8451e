import { modelFile, optionalModelFile, readJsonFile, validate } from "@kec/assets";
import { z } from "zod";

/** From the checkpoint. Lengths count the decoder's start token, as in Hugging Face's `generate`. */
export interface GenerationSettings {
  minLength: number;
  maxLength: number;
  lengthPenalty: number;
  earlyStopping: boolean;
  /** No run of this many tokens appears twice; 0 allows any. */
  noRepeatNgram: number;
  startToken: number;
  endToken: number;
  forcedFirstToken?: number;
  forcedLastToken?: number;
}

const FIELDS = z.record(z.string(), z.unknown());
const WITH_TASKS = z.looseObject({ task_specific_params: z.object({ summarization: FIELDS.optional() }).nullish() });
const UNSUPPORTED = "This setting is not supported, so remove it";

const HUB_SETTINGS = z.object({
  min_length: z.int().nonnegative().default(0),
  max_length: z.int().min(2).default(20),
  max_new_tokens: z.int().positive().optional(),
  min_new_tokens: z.int().nonnegative().optional(),
  length_penalty: z.number().default(1),
  early_stopping: z.boolean().default(false),
  no_repeat_ngram_size: z.int().nonnegative().default(0),
  bos_token_id: z.int().default(0),
  eos_token_id: z.union([z.int(), z.tuple([z.int()]).transform(([id]) => id)]).default(2),
  decoder_start_token_id: z.int().default(2),
  forced_bos_token_id: z.int().optional(),
  force_bos_token_to_be_generated: z.boolean().optional(),
  forced_eos_token_id: z.int().optional(),
  do_sample: z.literal(false, UNSUPPORTED).optional(),
  repetition_penalty: z.literal(1, UNSUPPORTED).optional(),
  encoder_no_repeat_ngram_size: z.literal(0, UNSUPPORTED).optional(),
  bad_words_ids: z.never(UNSUPPORTED).optional(),
  suppress_tokens: z.never(UNSUPPORTED).optional(),
});

/** COMET's own example lays the config's settings for the task "summarization" over the general ones. */
export async function readSettings(model: string, maxTokens: number): Promise<GenerationSettings> {
  const configPath = await modelFile(model, "config.json");
  const config = await readJsonFile(configPath, WITH_TASKS);
  const path = await optionalModelFile(model, "generation_config.json");
  // Checkpoints older than generation_config.json relied on BART's default of ending with the end token.
  const general = path ? await readJsonFile(path, FIELDS) : { forced_eos_token_id: config.eos_token_id, ...config };
  const stated = Object.entries({ ...general, ...config.task_specific_params?.summarization });
  const hub = validate(
    HUB_SETTINGS,
    Object.fromEntries(stated.filter(([, value]) => value !== null)),
    path ?? configPath,
  );
  return {
    minLength: hub.min_new_tokens === undefined ? hub.min_length : hub.min_new_tokens + 1,
    maxLength: Math.min(hub.max_new_tokens === undefined ? hub.max_length : hub.max_new_tokens + 1, maxTokens),
    lengthPenalty: hub.length_penalty,
    earlyStopping: hub.early_stopping,
    noRepeatNgram: hub.no_repeat_ngram_size,
    startToken: hub.decoder_start_token_id,
    endToken: hub.eos_token_id,
    forcedFirstToken: hub.forced_bos_token_id ?? (hub.force_bos_token_to_be_generated ? hub.bos_token_id : undefined),
    forcedLastToken: hub.forced_eos_token_id,
  };
}
