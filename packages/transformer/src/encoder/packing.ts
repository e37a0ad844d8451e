// Several texts share a row, so that little is spent on padding. R: rows, L: their length, T: texts.
import { InputError } from "@kec/core-graph";
import { floats, type Host, ints, type NdArray, type Tensor } from "@kec/runtime";
import { groupPassages } from "./passages.js";

export interface PackedTexts {
  ids: Tensor; // [R, L]
  /** [R, L]: from 0 in each text. */
  positions: Tensor;
  /** [R, L]: the text that a token belongs to, or -1 for padding. */
  owners: Tensor;
  lengths: Tensor; // [T]
  /** With an opener. Both [R, L]: a token's passage, or -1 for padding, and its turn in that passage. */
  reading?: { passages: Tensor; turns: Tensor };
}

interface Limits {
  vocabulary: number;
  width: number;
  maxTokens: number;
}

interface Layout {
  rows: number;
  length: number;
  /** For each text, where it starts among the R × L places. */
  starts: number[];
}

const LENGTHS_TRIED = 16;

/** Fills each row in turn with the longest texts that fit. */
function layOut(sequences: number[][], length: number): Layout {
  const bySize: number[][] = Array.from({ length: length + 1 }, () => []);
  for (const [text, sequence] of sequences.entries()) bySize[sequence.length].push(text);
  const starts: number[] = Array(sequences.length);
  let rows = 0;
  for (let left = sequences.length; left > 0; rows++) {
    for (let used = 0, size = length; size > 0; ) {
      const text = bySize[size].pop();
      if (text === undefined) {
        size--;
        continue;
      }
      starts[text] = rows * length + used;
      used += size;
      size = Math.min(size, length - used);
      left--;
    }
  }
  return { rows, length, starts };
}

/** Longer rows pack more tightly, but attention costs more in them. */
function cheapestLayout(sequences: number[][], width: number): Layout {
  const longest = sequences.reduce((most, { length }) => Math.max(most, length), 1);
  const stride = Math.ceil(longest / LENGTHS_TRIED);
  const cost = ({ rows, length }: Layout): number => rows * length * (2 * width + length);
  return Array.from({ length: LENGTHS_TRIED }, (_, at) => layOut(sequences, longest + at * stride)).reduce(
    (best, layout) => (cost(layout) < cost(best) ? layout : best),
  );
}

function checkSequence(sequence: number[], { vocabulary, maxTokens }: Limits): void {
  const fault =
    sequence.length === 0 || sequence.length > maxTokens
      ? `${sequence.length} tokens, but the model takes 1 to ${maxTokens}`
      : sequence.some((id) => !(id >= 0 && id < vocabulary)) &&
        `a token outside the model's vocabulary of ${vocabulary}`;
  if (fault) throw new InputError("BAD_SEQUENCE", `A text has ${fault}. Encode it with the model's own tokenizer.`);
}

/** With an `opener`, sequences are [passages](./passages.ts), and a text owns only the tokens of its last turn. */
export function packTexts(sequences: number[][], config: Limits, opener?: number): Host<PackedTexts> {
  for (const sequence of sequences) checkSequence(sequence, config);
  const grouped = groupPassages(sequences, opener);
  const layout = cheapestLayout(
    grouped.map(({ tokens }) => tokens),
    config.width,
  );
  const { rows, length } = layout;
  const grid = (value: number): NdArray =>
    ints(new Int32Array(rows * length).fill(value), [rows, length], ["packedRows", "packedLength"]);
  const [ids, positions, owners, passages, turns] = [grid(0), grid(0), grid(-1), grid(-1), grid(0)];
  const lengths = floats(new Float32Array(sequences.length), [sequences.length], ["texts"]);
  for (const [passage, { tokens, starts, texts }] of grouped.entries()) {
    const first = layout.starts[passage];
    ids.data.set(tokens, first);
    positions.data.set([...tokens.keys()], first);
    passages.data.fill(passage, first, first + tokens.length);
    for (const [turn, text] of texts.entries()) {
      const [from, to] = [first + starts[turn], first + (starts[turn + 1] ?? tokens.length)];
      owners.data.fill(text, from, to);
      turns.data.fill(turn, from, to);
      if (text >= 0) lengths.data[text] = to - from;
    }
  }
  return { ids, positions, owners, lengths, ...(opener !== undefined && { reading: { passages, turns } }) };
}
