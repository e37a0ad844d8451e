import { type Input, inputName, lineBatches } from "@kec/assets";
import { type ReadOptions, reportMalformed } from "../corpus/malformed.js";

export interface Word {
  /** Position in the sentence, from 1. */
  id: number;
  form: string;
  lemma: string;
  upos: string;
  /** Such as `Animacy=Anim`. */
  features: string[];
  /** The id of the word that this one depends on; 0 for the root. */
  head: number;
  relation: string;
}

export interface Sentence {
  text: string;
  words: Word[];
}

/**
 * Streams the sentences of a CoNLL-U input. A blank line ends a sentence, and a word has ten tab-separated columns:
 *
 *     # text = Маша пьёт кофе
 *     1	Маша	Маша	PROPN	_	Animacy=Anim|Case=Nom	2	nsubj	_	_
 *
 * A sentence with a malformed line is reported once and skipped.
 */
export async function* readConllu(input: Input, options: ReadOptions = {}): AsyncGenerator<Sentence> {
  let text: string | undefined;
  let words: Word[] = [];
  let isBroken = false;
  let lineNumber = 0;

  function* finish(): Generator<Sentence> {
    if (words.length > 0 && !isBroken) yield { text: text ?? words.map(({ form }) => form).join(" "), words };
    [text, words, isBroken] = [undefined, [], false];
  }

  for await (const lines of lineBatches(input)) {
    for (const line of lines) {
      lineNumber++;
      if (line.trim() === "") yield* finish();
      else if (line.startsWith("#")) text = /^#\s*text\s*=(.*)/.exec(line)?.[1].trim() ?? text;
      // Ranges (1-2) and empty nodes (8.1) are not part of the basic tree.
      else if (!isBroken && !/^\d+[-.]\d+\t/.test(line)) {
        const word = parseWord(line, words.length + 1);
        isBroken = typeof word === "string";
        if (typeof word === "string") reportMalformed(options, `${inputName(input)}, line ${lineNumber}`, word);
        else words.push(word);
      }
    }
  }
  yield* finish();
}

/** The word, or what is wrong with its line. */
function parseWord(line: string, id: number): Word | string {
  const columns = line.trim().split("\t");
  if (columns.length !== 10) {
    return `found ${columns.length} tab-separated columns, not CoNLL-U's 10. Parse plain text with UDPipe first.`;
  }
  const [written, form, lemma, upos, , features, head, relation] = columns;
  if (written !== String(id)) return `found word ${written} where ${id} is due. End each sentence with a blank line.`;
  if (!/^\d+$/.test(head)) return `the head is "${head}", not a number. Run UDPipe with --tag and --parse.`;
  return { id, form, lemma, upos, features: features.split("|"), head: Number(head), relation };
}
