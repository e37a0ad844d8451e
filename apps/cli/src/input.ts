import type { Columns, Format, ReadOptions } from "@kec/transcripts";
import { type Command, Option } from "commander";

export type InputFlags = { format?: Format } & { [Role in keyof Columns as `${Role}Column`]?: string };

// Keyed by format, so that the compiler keeps it complete although the readers are not loaded for --help.
const FORMATS: Record<Format, true> = { json: true, csv: true, tsv: true, text: true, vtt: true, whatsapp: true };

export function addInputOptions(command: Command): Command {
  return command
    .addOption(new Option("--format <name>", "input format, if it is not recognised").choices(Object.keys(FORMATS)))
    .option("--speaker-column <name>", "CSV or TSV column of who is speaking")
    .option("--text-column <name>", "CSV or TSV column of what they say")
    .option("--emotion-column <name>", 'CSV or TSV column of emotion labels ("" for none)')
    .option("--causes-column <name>", 'CSV or TSV column of causes, as turn numbers ("" for none)')
    .option("--conversation-column <name>", 'CSV or TSV column that groups rows into conversations ("" for none)');
}

export function readOptions(flags: InputFlags): ReadOptions {
  return {
    format: flags.format,
    columns: {
      speaker: flags.speakerColumn,
      text: flags.textColumn,
      emotion: flags.emotionColumn,
      causes: flags.causesColumn,
      conversation: flags.conversationColumn,
    },
  };
}
