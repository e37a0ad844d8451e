// Derives data/first-senses.txt. Usage: tsx scripts/derive-table.ts FOLDER
// FOLDER holds SentiWordNet_3.0.0.txt and WordNet 3.0's noun.exc, verb.exc, adj.exc and adv.exc.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Entry {
  senses: number;
  /** The first sense's positive and negative scores, a digit each, in eighths. */
  scores: string;
}

const IRREGULAR_FILES: Record<string, string> = { n: "noun.exc", v: "verb.exc", a: "adj.exc", r: "adv.exc" };
const folder: string | undefined = process.argv[2];
if (!folder) throw new Error("Give the folder that holds SentiWordNet_3.0.0.txt and WordNet's .exc files.");

const words: Map<string, Map<string, Entry>> = new Map();

function rows(path: string, separator: string): string[][] {
  return readFileSync(path, "utf8")
    .split("\n")
    .map((line) => line.split(separator));
}

function entryFor(word: string, part: string): Entry {
  const parts = words.get(word) ?? new Map<string, Entry>();
  const entry = parts.get(part) ?? { senses: 0, scores: "" };
  words.set(word, parts.set(part, entry));
  return entry;
}

for (const [part, , positive, negative, terms] of rows(join(folder, "SentiWordNet_3.0.0.txt"), "\t")) {
  if (!(part in IRREGULAR_FILES)) continue;
  for (const term of terms.split(" ")) {
    const [word, sense] = term.split("#");
    const entry = entryFor(word, part);
    entry.senses++;
    if (sense === "1") entry.scores = [positive, negative].map((score) => Math.round(Number(score) * 8)).join("");
  }
}

for (const [part, file] of Object.entries(IRREGULAR_FILES)) {
  for (const [form, ...lemmas] of rows(join(folder, file), " ")) {
    const base = [form, ...lemmas].map((lemma) => words.get(lemma)?.get(part)).find(Boolean);
    if (base) Object.assign(entryFor(form, part), base);
  }
}

const lines: string[] = [...words]
  .filter(([word]) => /^[a-z]+(-[a-z]+)*$/.test(word))
  .map(([word, parts]) => {
    const commonestFirst = [...parts].filter(([, { scores }]) => scores).sort(([, a], [, b]) => b.senses - a.senses);
    return `${word} ${commonestFirst.map(([part, { scores }]) => part + scores).join("")}\n`;
  });
writeFileSync(new URL("../data/first-senses.txt", import.meta.url), lines.sort().join(""));
