import { dataFile } from "@kec/assets";
import type { Split } from "./labelled.js";
import { readPickle } from "./pickle.js";

const WINDOW = 10;
const PHRASE_END = "</s></s>";
const INT64_BYTES = 8;

/** A pickled NumPy array's state: its shape, and its little-endian int64 values row by row. */
type IndexMatrix = { 1: [number, number]; 4: Buffer };

/**
 * The knowledge that KEC's authors trained on, for RECCON-DD: `[dialogue][target][distance]` → phrases, where
 * distance 0 is the self-loop and 10 the farthest. Only emotional targets have any, so it reveals the gold emotions.
 */
export async function loadAuthorsEdges(split: Split): Promise<string[][][][]> {
  const path = await dataFile(`kec-knowledge/dailydialog_${split}_know_processed.pkl`);
  const [texts, matrices] = (await readPickle(path)) as [string[][], IndexMatrix[]];
  return matrices.map(({ 1: [turns], 4: values }, dialogue) => {
    const phrases = texts[dialogue].map((text) =>
      text
        .split(PHRASE_END)
        .slice(0, -1)
        .map((phrase) => phrase.trim()),
    );
    return Array.from({ length: turns }, (_, target) =>
      Array.from(
        { length: Math.min(WINDOW, target) + 1 },
        (_, distance) => phrases[values.readInt32LE((target * turns + target - distance) * INT64_BYTES)],
      ),
    );
  });
}
