import { readFile } from "node:fs/promises";
import { modelFile, optionalModelFile, readJsonFile } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import { z } from "zod";

const IDS = z.record(z.string(), z.int());
const SPECIAL_TOKENS = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"];
/** Each piece is made by a merge, but for the 256 bytes and a few special tokens. */
const MOST_UNMERGED = 400;
const BYTE_LEVEL = { type: "ByteLevel", add_prefix_space: false };

async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readFile(path));
}

/** The older files of RoBERTa's and BART's tokenizer, as a tokenizer.json. */
async function fromVocabularyAndMerges(model: string, vocabularyPath: string): Promise<string> {
  const vocab = await readJsonFile(vocabularyPath, IDS);
  const mergesPath = await modelFile(model, "merges.txt");
  const merges = (await readText(mergesPath)).split(/[\r\n]/).filter((line) => line && !line.startsWith("#version"));
  if (Object.keys(vocab).length - merges.length > MOST_UNMERGED) {
    throw new InputError(
      "BAD_TOKENIZER",
      `${mergesPath} has ${merges.length} merges, too few for the pieces in vocab.json. Download it again.`,
    );
  }
  const addedPath = await optionalModelFile(model, "added_tokens.json");
  const added = Object.entries(addedPath ? await readJsonFile(addedPath, IDS) : {});
  const specials = SPECIAL_TOKENS.filter((token) => token in vocab).map((token) => [token, vocab[token]] as const);
  return JSON.stringify({
    // Transformers 3, with which COMET was trained, drops the spaces on both sides of an added token.
    added_tokens: [...specials, ...added].map(([content, id]) => ({
      id,
      content,
      special: SPECIAL_TOKENS.includes(content),
      lstrip: true,
      rstrip: true,
    })),
    normalizer: null,
    pre_tokenizer: BYTE_LEVEL,
    decoder: BYTE_LEVEL,
    post_processor: { type: "RobertaProcessing", cls: ["<s>", vocab["<s>"]], sep: ["</s>", vocab["</s>"]] },
    model: { type: "BPE", vocab, merges },
  });
}

export async function readTokenizerJson(model: string): Promise<string> {
  const path = await optionalModelFile(model, "tokenizer.json");
  if (path) return readText(path);
  const vocabularyPath = await optionalModelFile(model, "vocab.json");
  if (vocabularyPath) return fromVocabularyAndMerges(model, vocabularyPath);
  throw new InputError(
    "MODEL_FILE_MISSING",
    `${model} has neither tokenizer.json nor vocab.json with merges.txt. Save the model's tokenizer beside it.`,
  );
}
