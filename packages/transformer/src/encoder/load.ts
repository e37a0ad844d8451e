// Reads BERT and RoBERTa as Hugging Face stores them.
import { modelFile, readJsonFile, validate } from "@kec/assets";
import { fillWeights, SHAPES_ONLY } from "@kec/nn";
import { floats, type NdArray } from "@kec/runtime";
import { z } from "zod";
import { readTokenizerJson } from "../hub/tokenizer-files.js";
import { readModelWeights, renamer } from "../hub/weights.js";
import { createTokenizer } from "../text/tokenizer.js";
import { ENCODER_CONFIG, type Encoder, initEncoder } from "./model.js";

const HUB_CONFIG = z.object({
  model_type: z.enum(["bert", "roberta", "xlm-roberta"]),
  hidden_act: z.literal("gelu").optional(),
  position_embedding_type: z.literal("absolute").optional(),
  vocab_size: z.int(),
  hidden_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  intermediate_size: z.int(),
  max_position_embeddings: z.int(),
  type_vocab_size: z.int().default(2),
  pad_token_id: z.int().default(1),
  layer_norm_eps: z.number().default(1e-12),
  hidden_dropout_prob: z.number().default(0.1),
  attention_probs_dropout_prob: z.number().default(0.1),
});

export const HUB_NAMES: [RegExp, string][] = [
  [/^embeddings\.(word|position)s$/, "embeddings.$1_embeddings.weight"],
  [/segments/, "token_type_embeddings.weight"],
  [/^layers/, "encoder.layer"],
  [/attention\.(query|key|value)/, "attention.self.$1"],
  [/attention\.output/, "attention.output.dense"],
  [/attention\.norm/, "attention.output.norm"],
  [/feedForward\.up/, "intermediate.dense"],
  [/feedForward\.down/, "output.dense"],
  [/feedForward\.norm/, "output.norm"],
  [/\.norm\./, ".LayerNorm."],
];

/** Every token has the first type, so that type's vector is added to the positions' once and for all. */
function foldPositions(positions: NdArray, types: NdArray, skipped: number): NdArray {
  const [count, width] = positions.shape;
  const sums = positions.data.subarray(skipped * width).map((value, at) => value + types.data[at % width]);
  return floats(sums, [count - skipped, width]);
}

/** `model` is a folder or a Hugging Face id. */
export async function loadEncoder(model: string): Promise<Encoder> {
  const configPath = await modelFile(model, "config.json");
  const hub = await readJsonFile(configPath, HUB_CONFIG);
  // RoBERTa numbers its positions from just after the padding token's id.
  const skipped = hub.model_type === "bert" ? 0 : hub.pad_token_id + 1;
  const config = validate(
    ENCODER_CONFIG,
    {
      vocabulary: hub.vocab_size,
      width: hub.hidden_size,
      layers: hub.num_hidden_layers,
      heads: hub.num_attention_heads,
      feedForwardWidth: hub.intermediate_size,
      maxTokens: hub.max_position_embeddings - skipped,
      epsilon: hub.layer_norm_eps,
      dropout: hub.hidden_dropout_prob,
      attentionDropout: hub.attention_probs_dropout_prob,
    },
    configPath,
  );
  const [{ path, arrays }, tokenizer] = await Promise.all([
    readModelWeights(model),
    readTokenizerJson(model).then((json) => createTokenizer(json, config)),
  ]);
  const shapes = initEncoder(SHAPES_ONLY, { ...config, maxTokens: hub.max_position_embeddings });
  const segments = SHAPES_ONLY.constant([hub.type_vocab_size, config.width], 0);
  const { embeddings, layers } = fillWeights(
    { ...shapes, embeddings: { ...shapes.embeddings, segments } },
    arrays,
    path,
    {
      rename: renamer(HUB_NAMES),
    },
  );
  const positions = foldPositions(embeddings.positions, embeddings.segments, skipped);
  return {
    config,
    tokenizer,
    weights: { embeddings: { words: embeddings.words, positions, norm: embeddings.norm }, layers },
  };
}
