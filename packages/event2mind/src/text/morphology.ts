import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** One reading of a Russian word, with OpenCorpora's grammemes. */
export interface Reading {
  word: string;
  score: number;
  tag: { POS?: string } & Partial<
    Record<"Name" | "Surn" | "Patr" | "Geox" | "plur" | "indc" | "past" | "futr" | "VERB", boolean>
  >;
  normalize(): Reading;
  inflect(grammemes: string[]): Reading | false;
}

interface Az {
  load(path: string, type: string, done: (error: null, content: unknown) => void): void;
  Morph: ((word: string, config: object) => Reading[]) & { init(done: () => void): void };
}

let az: Az | undefined;

/** Az reads its dictionary through callbacks. Answering them in place lets tokenising stay synchronous. */
function loadAz(): Az {
  const library = createRequire(import.meta.url)("az") as Az;
  const pending: Parameters<Az["load"]>[] = [];
  library.load = (...request: Parameters<Az["load"]>): void => void pending.push(request);
  library.Morph.init(() => {});
  for (const [path, type, done] of pending) {
    const bytes = readFileSync(path);
    done(null, type === "json" ? JSON.parse(bytes.toString()) : new Uint8Array(bytes).buffer);
  }
  return library;
}

/** The dictionary's readings of a lower-case word, likeliest first. е also matches ё. */
export function readingsOf(word: string): Reading[] {
  az ??= loadAz();
  return az.Morph(word, { ignoreCase: true, stutter: 0, parsers: ["Dictionary"] });
}
