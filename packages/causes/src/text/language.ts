import type { Turn } from "@kec/core-graph";

/** Everyday English words that are rare in other languages written in Latin letters. */
const COMMON_WORDS: ReadonlySet<string> = new Set(
  `the and you your that this it its is are were have has had not with for of my what why how when where who which
   can could would should just but about from they there she he him our been be get got going did does don didn doesn
   dont cant im ll out up if at now still again please thanks thank yes yeah hello sorry good great very much really
   know think need like love hate never today here some any too way one see well then more them
   omg lol wtf idk btw pls thx yep nope`.split(/\s+/),
);
const ENGLISH_SHARE = 0.25;
/** Fewer words than this say too little about a language written in Latin letters. */
const FEWEST_WORDS = 4;
/** An English vocabulary spells terse English in pieces of four or five letters, and other languages in two or three. */
const LETTERS_PER_PIECE = 3.2;
/** Exclamations have short words, but whole ones: this share of their letters lies in words of one piece. */
const WHOLE_SHARE = 0.6;
const SAMPLED_TURNS = 200;
const SAMPLED_CHARACTERS = 500;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/**
 * Judges turns from all through the conversation. With too little to go on, such as only emoji, it says yes.
 * `piecesOf`, the encoder's spelling of a word, settles text that has few everyday words, which letter statistics misjudge.
 */
export function isMostlyEnglish(
  turns: readonly Pick<Turn, "text">[],
  piecesOf: (word: string) => unknown[] = (word) => [...word],
): boolean {
  const stride = Math.ceil(turns.length / SAMPLED_TURNS);
  const sample = turns
    .filter((_, at) => at % stride === 0)
    .map(({ text }) => text.slice(0, SAMPLED_CHARACTERS).replace(/https?:\S+/g, ""));
  const text = sample.join(" ").toLowerCase();
  if (2 * count(text, /\p{Script=Latin}/gu) < count(text, /\p{L}/gu)) return false;
  const words = text.match(/\p{L}+/gu) ?? [];
  if (
    words.length < FEWEST_WORDS ||
    words.filter((word) => COMMON_WORDS.has(word)).length >= ENGLISH_SHARE * words.length
  )
    return true;
  const pieces = words.map((word) => piecesOf(word));
  const [letters, inWholeWords] = [words, words.filter((_, at) => pieces[at].length === 1)].map(
    (some) => some.join("").length,
  );
  return inWholeWords >= WHOLE_SHARE * letters || letters >= LETTERS_PER_PIECE * pieces.flat().length;
}
