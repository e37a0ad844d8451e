/** The answer that says there is no answer. To the model it is an ordinary token. */
export const NONE = "none";

const CLITIC = "n't|'(?:s|re|ve|ll|d|m)";
const WORD = new RegExp(`(?:${CLITIC})(?!\\p{L})|[\\p{L}\\p{N}]+?(?=n't(?!\\p{L}))|[\\p{L}\\p{N}]+|_+|\\S`, "giu");
const SPACE_TO_CLOSE = new RegExp(` (?=(?:${CLITIC}|[.,!?;:%)/-])(?: |$))|(?<=(?:^| )[(/-]) `, "gi");

/** One spelling for what looks alike: no stress marks or invisible characters, е for ё, a plain apostrophe. */
export function foldSpelling(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}|\u0301/gu, "")
    .replace(/[’‘ʼ`]/g, "'")
    .replaceAll("ё", "е")
    .replaceAll("Ё", "Е");
}

/** Splits off punctuation, hyphens and English clitics, as spaCy does for AllenNLP. A blank, `___`, stays whole. */
export function splitWords(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Tokens as people write them: `["persony", "'s", "help"]` gives "PersonY's help". */
export function joinTokens(tokens: readonly string[]): string {
  return tokens
    .join(" ")
    .replace(SPACE_TO_CLOSE, "")
    .replace(/\bperson([xyz])\b/g, (_: string, letter: string): string => `Person${letter.toUpperCase()}`);
}
