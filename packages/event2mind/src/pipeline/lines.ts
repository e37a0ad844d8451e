import { validate } from "@kec/assets";
import { InputError, messageOf } from "@kec/core-graph";
import { type ZodType, z } from "zod";
import { type Input, inputName, type ReadOptions, readLines } from "../corpus/input.js";
import type { Suggestions } from "./toloka.js";

const phraseSchema = z.object({ event: z.string().regex(/\S/, "the event is empty") });
const answersSchema = z.array(z.object({ text: z.string() }));
const inferenceSchema = phraseSchema.extend({ xIntent: answersSchema, xReact: answersSchema, oReact: answersSchema });

/** One spelling of a phrase, on one line and free of control characters. */
export function tidyPhrase(phrase: string): string {
  return phrase
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

function parseJson<T>(line: string, schema: ZodType<T>, where: string): T {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (cause) {
    const message = `${where} is not JSON (${messageOf(cause)}). Give one object a line, as --json prints.`;
    throw new InputError("MALFORMED_JSON", message, { cause });
  }
  return validate(schema, value, where);
}

async function parseLines<T>(
  input: Input,
  options: ReadOptions,
  parse: (line: string, where: string) => T,
): Promise<T[]> {
  return (await readLines(input)).flatMap((line, index) => {
    try {
      return line.trim() === "" ? [] : [parse(line.trim(), `${inputName(input)}, line ${index + 1}`)];
    } catch (error) {
      if (!options.onError || !(error instanceof InputError)) throw error;
      options.onError(error);
      return [];
    }
  });
}

/** Reads a phrase a line, as plain text or as a JSON object with an `event`. */
export function readPhrases(input: Input, options: ReadOptions = {}): Promise<string[]> {
  return parseLines(input, options, (line, where) =>
    tidyPhrase(/^(\{|\[\s*(\{|$))/.test(line) ? parseJson(line, phraseSchema, where).event : line),
  );
}

/** Reads the JSON Lines of `kec event2mind infer --json`, as each event's suggestions. */
export async function readSuggestions(input: Input, options: ReadOptions = {}): Promise<Map<string, Suggestions>> {
  const inferences = await parseLines(input, options, (line, where) => parseJson(line, inferenceSchema, where));
  return new Map(inferences.map(({ event, ...suggestions }) => [tidyPhrase(event), suggestions]));
}
