// Hugging Face's tokenizer.json, run so that no text can produce `</s>` or its like, and a long one is not read to its end.
import { Tokenizer as HubTokenizer } from "@huggingface/tokenizers";
import { InputError, messageOf } from "@kec/core-graph";

export interface AddedToken {
  id: number;
  content: string;
  special: boolean;
}

export interface TokenizerFile {
  added_tokens: AddedToken[];
  model: { type?: string; vocab: Record<string, number> | [string, number][] };
}

export interface Pieces {
  /** The ids of the text's first `limit` pieces. */
  split(text: string, limit: number): number[];
  /** The text that the ids spell, without special tokens. */
  join(ids: number[]): string;
  /** The special tokens before, between and after texts. */
  frame: { open: number[]; between: number[]; close: number[] };
}

/** No piece reaches back over the space before a word. The bound keeps a text without spaces cheap. */
const WORD: RegExp = /.(?:(?! \S).){0,4095}/gsu;
/** An added token may span words, or swallow the space after it. */
const PASSAGE: RegExp = /.{1,16384}(?= \S|$)|.{1,16384}/gsu;
const REMEMBERED_WORDS = 50_000;
const LONGEST_REMEMBERED = 32;

function frameOf(hub: HubTokenizer, specials: AddedToken[]): Pieces["frame"] {
  const parts: number[][] = [[]];
  for (const token of hub.post_processor?.(["A"], ["B"], true).tokens ?? []) {
    const special = specials.find(({ content }) => content === token);
    if (special) parts[parts.length - 1].push(special.id);
    else parts.push([]);
  }
  if (parts.length !== 3) throw new Error("it does not say which special tokens surround a text");
  return { open: parts[0], between: parts[1], close: parts[2] };
}

function build(file: TokenizerFile): Pieces {
  const specials = file.added_tokens.filter(({ special }) => special);
  const { vocab } = file.model;
  // Unigram would find a special token among its ordinary pieces, but never one that holds a space.
  if (Array.isArray(vocab)) for (const { id, content } of specials) if (vocab[id]) vocab[id][0] = ` ${content}`;
  // Tokens added to a finished vocabulary, such as COMET's relations, are meant to be written in a prompt.
  const isReserved = ({ id, content, special }: AddedToken): boolean =>
    special && (Array.isArray(vocab) ? id < vocab.length : Object.hasOwn(vocab, content));
  const added = file.added_tokens.filter((token) => !isReserved(token));
  const hub = new HubTokenizer({ ...file, added_tokens: added }, {});
  const known = new Map<string, number[]>();

  function splitWord(word: string): number[] {
    const ids = known.get(word) ?? hub.encode(word, { add_special_tokens: false }).ids;
    if (known.size < REMEMBERED_WORDS && word.length <= LONGEST_REMEMBERED) known.set(word, ids);
    return ids;
  }

  return {
    frame: frameOf(hub, specials),
    split(text: string, limit: number): number[] {
      const ids: number[] = [];
      for (const [word] of text.matchAll(added.length === 0 ? WORD : PASSAGE)) {
        if (ids.length >= limit) break;
        ids.push(...splitWord(word));
      }
      return ids.slice(0, limit);
    },
    join(ids: number[]): string {
      const ordinary = ids.filter((id) => !specials.some((special) => special.id === id));
      return ordinary.length === 0 ? "" : hub.decode(ordinary, { clean_up_tokenization_spaces: false });
    },
  };
}

export function createPieces(json: string): Pieces {
  try {
    return build(JSON.parse(json));
  } catch (error) {
    throw new InputError(
      "BAD_TOKENIZER",
      `The model's tokenizer file cannot be used (${messageOf(error)}). Restore it from a copy, or download it again.`,
      { cause: error },
    );
  }
}
