import { InputError } from "@kec/core-graph";
import type { CorpusName, LabelledConversation, Split } from "@kec/reccon-data";
import { type Command, Option } from "commander";
import { addInputOptions, type InputFlags, readOptions } from "./input.js";

export interface DataFlags extends InputFlags {
  corpus?: CorpusName;
  data?: string[];
}

export function addDataOptions(command: Command): Command {
  return addInputOptions(
    command
      .addOption(new Option("--corpus <name>", "a public corpus, such as reccon-dd (see kec data)").conflicts("data"))
      .option("--data <files...>", "your own labelled conversations"),
  );
}

export async function readAll(paths: string[], flags: InputFlags): Promise<LabelledConversation[]> {
  const { readConversations } = await import("@kec/transcripts");
  const conversations: LabelledConversation[] = [];
  for await (const conversation of readConversations(paths, readOptions(flags))) conversations.push(conversation);
  return conversations;
}

export async function loadLabelled(flags: DataFlags, split: Split): Promise<LabelledConversation[]> {
  if (flags.data) return readAll(flags.data, flags);
  if (flags.corpus) return (await import("@kec/reccon-data")).loadCorpus(flags.corpus, split);
  throw new InputError("NO_DATA", "No data is named. Give --corpus reccon-dd, or --data FILE.");
}
