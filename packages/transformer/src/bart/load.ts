// Reads BART as Hugging Face stores it.
import { createHash } from "node:crypto";
import { modelFile, readJsonFile, validate } from "@kec/assets";
import { fillWeights, SHAPES_ONLY } from "@kec/nn";
import { chosenPrecision, floats, type Host, namedArrays, zeros } from "@kec/runtime";
import { z } from "zod";
import { ENCODER_CONFIG, type EncoderConfig } from "../encoder/model.js";
import { readTokenizerJson } from "../hub/tokenizer-files.js";
import { readModelWeights, renamer } from "../hub/weights.js";
import { createPieces } from "../text/pieces.js";
import { createDecoder } from "./decoder.js";
import { createGenerator, type TextGenerator } from "./generator.js";
import { type BartConfig, type BartWeights, initBart } from "./model.js";
import { readSettings } from "./settings.js";

const HUB_CONFIG = z.object({
  model_type: z.literal("bart"),
  activation_function: z.literal("gelu").optional(),
  scale_embedding: z.literal(false).optional(),
  normalize_before: z.literal(false).optional(),
  tie_word_embeddings: z.literal(true).optional(),
  vocab_size: z.int(),
  d_model: z.int(),
  max_position_embeddings: z.int(),
  encoder_layers: z.int(),
  encoder_attention_heads: z.int(),
  encoder_ffn_dim: z.int(),
  decoder_layers: z.int().positive(),
  decoder_attention_heads: z.int(),
  decoder_ffn_dim: z.int(),
});

const HUB_NAMES: [RegExp, string][] = [
  [/^logitBias$/, "final_logits_bias"],
  [/embeddings\.positions/, "embed_positions.weight"],
  [/embeddings\.norm/, "layernorm_embedding"],
  [/feedForward\.up/, "fc1"],
  [/feedForward\.down/, "fc2"],
  [/feedForward\.norm/, "final_layer_norm"],
  [/\.attention\./, ".self_attn."],
  [/\.crossAttention\./, ".encoder_attn."],
  [/\.norm\./, "_layer_norm."],
  [/\.(q|k|v|out)(uery|ey|alue|put)\./, ".$1_proj."],
];
/** One matrix serves as all of these, and a file may keep it under any. */
const WORDS = ["shared.weight", "decoder.embed_tokens.weight", "encoder.embed_tokens.weight", "lm_head.weight"];
/** BART numbers its positions from 2. */
const SKIPPED_POSITIONS = 2;

async function readConfig(model: string): Promise<BartConfig> {
  const path = await modelFile(model, "config.json");
  const hub = await readJsonFile(path, HUB_CONFIG);
  const half = (side: keyof BartConfig): EncoderConfig =>
    validate(
      ENCODER_CONFIG,
      {
        vocabulary: hub.vocab_size,
        width: hub.d_model,
        layers: hub[`${side}_layers`],
        heads: hub[`${side}_attention_heads`],
        feedForwardWidth: hub[`${side}_ffn_dim`],
        maxTokens: hub.max_position_embeddings,
        epsilon: 1e-5,
        dropout: 0,
        attentionDropout: 0,
      },
      path,
    );
  return { encoder: half("encoder"), decoder: half("decoder") };
}

async function readBartWeights(model: string, config: BartConfig): Promise<Host<BartWeights>> {
  const { path, arrays } = await readModelWeights(model);
  if (!arrays.has("final_logits_bias")) arrays.set("final_logits_bias", zeros([1, config.decoder.vocabulary]));
  const shapes = initBart(SHAPES_ONLY, config);
  for (const { embeddings } of [shapes.encoder, shapes.decoder]) embeddings.positions.shape[0] += SKIPPED_POSITIONS;
  const words = WORDS.find((name) => arrays.has(name)) ?? WORDS[0];
  const weights = fillWeights(shapes, arrays, path, { rename: renamer([[/.*\.words$/, words], ...HUB_NAMES]) });
  const { maxTokens, width } = config.encoder;
  for (const { embeddings } of [weights.encoder, weights.decoder]) {
    embeddings.positions = floats(embeddings.positions.data.subarray(SKIPPED_POSITIONS * width), [maxTokens, width]);
  }
  return weights;
}

/** `model` is a folder or a Hugging Face id. */
export async function loadBart(model: string): Promise<TextGenerator> {
  const config = await readConfig(model);
  const settings = await readSettings(model, config.decoder.maxTokens);
  const tokenizerJson = await readTokenizerJson(model);
  const pieces = createPieces(tokenizerJson);
  const weights = await readBartWeights(model, config);
  const hash = createHash("sha256")
    .update(JSON.stringify([config, settings, chosenPrecision()]))
    .update(tokenizerJson);
  for (const { data } of new Set(namedArrays(weights).values())) hash.update(data);
  const decoder = createDecoder(weights, config, settings.startToken);
  return { identity: hash.digest("hex"), ...createGenerator(decoder, pieces, settings, config.encoder.maxTokens) };
}
