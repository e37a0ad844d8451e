import { existsSync } from "node:fs";
import type { RatedKnowledge } from "@kec/comet-client";
import { InputError, type Polarity } from "@kec/core-graph";
import type { Command } from "commander";
import { addInputOptions, type InputFlags, readOptions } from "../input.js";
import { print, reportError } from "../program.js";

interface Flags extends InputFlags {
  source: string;
  conversations?: boolean;
  relations?: string;
  json?: boolean;
}

const SIGNS: Record<Polarity, string> = { positive: " (+)", negative: " (-)", neutral: "" };

async function* textsOf(inputs: string[], flags: Flags): AsyncGenerator<string> {
  if (flags.conversations) {
    const { readConversations } = await import("@kec/transcripts");
    for await (const { turns } of readConversations(inputs, { ...readOptions(flags), onError: reportError })) {
      yield* turns.map(({ text }) => text);
    }
    return;
  }
  const { readLines } = await import("@kec/assets");
  for (const input of inputs) {
    if (input === "-") yield* (await readLines(process.stdin)).map((line) => line.trim()).filter(Boolean);
    else yield input;
  }
}

/** Without this, a forgotten --conversations would get confident answers about a file's name. */
function refuseFileNames(inputs: string[]): void {
  const file = inputs.find((input) => /\.[a-z]+$/i.test(input) && existsSync(input));
  if (!file) return;
  throw new InputError(
    "FILE_AS_TEXT",
    `${file} is a file. For its turns, add --conversations; for a text a line, give - and pipe it in.`,
  );
}

async function textFormat(): Promise<(result: RatedKnowledge) => string> {
  const { safeLine } = await import("@kec/report");
  return ({ text, relations, truncated }) => {
    const rows = Object.entries(relations).map(([name, phrases]) => {
      const list = phrases.map((phrase) => phrase.text + SIGNS[phrase.polarity]).join(" | ");
      return `  ${name.padEnd(7)}  ${safeLine(list) || "(nothing)"}\n`;
    });
    return `${safeLine(text)}\n${rows.join("")}${truncated ? "  The model read only the start of this text.\n" : ""}`;
  };
}

async function knowledge(inputs: string[], flags: Flags): Promise<void> {
  if (!flags.conversations) refuseFileNames(inputs);
  const { knowledgeLine, openKnowledgeSource, ratedKnowledge } = await import("@kec/comet-client");
  const format = flags.json ? knowledgeLine : await textFormat();
  const source = await openKnowledgeSource(flags.source, { extraRelations: flags.relations?.split(",") });
  try {
    for await (const result of ratedKnowledge(source, textsOf(inputs, flags))) await print(format(result));
  } finally {
    await source.dispose();
  }
}

export function addKnowledgeCommand(program: Command): void {
  const command = program
    .command("knowledge")
    .description("infer what a text does to its speaker (xEffect, xReact) and to the others (oEffect, oReact)")
    .argument("<text...>", "texts, or - for a text a line on standard input")
    .option(
      "--source <source>",
      "bundled, comet, comet:MODEL, stored, top1, none, a file from --json, or the URL of kec serve",
      "bundled",
    )
    .option("--relations <names>", "with comet: more ATOMIC relations, such as xIntent,xWant")
    .option("--json", "print a JSON line per text, which --source and --knowledge read back")
    .option("--conversations", "the arguments are conversation files, and each turn is a text");
  addInputOptions(command).action(knowledge);
}
