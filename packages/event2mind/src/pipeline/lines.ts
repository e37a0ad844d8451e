import { type Input, inputName, parseJsonLine, readLines } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import { type ZodType, z } from "zod";
import type { ReadOptions } from "../corpus/malformed.js";
import type { Suggestions } from "./toloka.js";

const textSchema = z.string().overwrite(tidyPhrase).min(1, "it is empty");
const phraseSchema = z.object({ event: textSchema });
const answersSchema = z.array(z.object({ text: textSchema }));
const inferenceSchema = phraseSchema.extend({ xIntent: answersSchema, xReact: answersSchema, oReact: answersSchema });

/** One spelling of a phrase, on one line and free of control characters. */
export function tidyPhrase(phrase: string): string {
  return phrase
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

function parseLines<T>(lines: string[], name: string, options: ReadOptions, schema: ZodType<T>): T[] {
  return lines.flatMap((line, index) => {
    try {
      return line.trim() === "" ? [] : [parseJsonLine(line, schema, `${name}, line ${index + 1}`)];
    } catch (error) {
      if (!options.onError || !(error instanceof InputError)) throw error;
      options.onError(error);
      return [];
    }
  });
}

/** Reads a phrase a line: either all plain text, or all JSON objects with an `event`. */
export async function readPhrases(input: Input, options: ReadOptions = {}): Promise<string[]> {
  const lines = await readLines(input);
  const isJson = lines.some((line) => /^[\s[]*\{/.test(line));
  if (isJson) return parseLines(lines, inputName(input), options, phraseSchema).map(({ event }) => event);
  return lines.map(tidyPhrase).filter((phrase) => phrase !== "");
}

/** Reads the JSON Lines of `kec event2mind infer --json`, as each event's suggestions. */
export async function readSuggestions(input: Input, options: ReadOptions = {}): Promise<Map<string, Suggestions>> {
  const inferences = parseLines(await readLines(input), inputName(input), options, inferenceSchema);
  return new Map(inferences.map(({ event, ...suggestions }) => [event, suggestions]));
}
