import { type Command, Option } from "commander";
import { addInputOptions, type InputFlags } from "../input.js";
import { addModelOptions, type ModelFlags } from "../model-options.js";
import { wholeNumber } from "../program.js";

export interface ExplainFlags extends InputFlags, ModelFlags {
  json?: boolean;
  csv?: boolean;
  html?: string;
  summary?: boolean;
  speaker?: string[];
  emotion?: string[];
  top?: number;
  out?: string;
  resume?: boolean;
  force?: boolean;
  queue?: string;
  batchTurns?: number;
}

function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function addExplainCommand(program: Command): void {
  const forSummary = (flags: string, help: string): Option => new Option(flags, help).implies({ summary: true });
  const command = program
    .command("explain")
    .description("say who felt what in a conversation, and which turn caused it")
    .argument("<files...>", "chat files, folders of them, or - for stdin")
    .addOption(new Option("--json", "print a JSON line for each conversation").conflicts("csv"))
    .option("--csv", "print a row for each emotion and cause")
    .option("--html <file>", "also write a page with arcs from cause to effect")
    .option("--summary", "print the recurring causes instead of each conversation")
    .addOption(
      forSummary("--speaker <name>", "summarise only what this speaker feels; repeatable").argParser(repeatable),
    )
    .addOption(
      forSummary("--emotion <name>", "summarise only this emotion; repeatable (default: all but happiness)").argParser(
        repeatable,
      ),
    )
    .addOption(
      forSummary("--top <number>", "how many causes the summary lists (default: 10)").argParser(wholeNumber(1)),
    )
    .option("--out <file>", "write there instead of to stdout")
    .addOption(
      new Option("--resume", "continue --out where a killed run stopped").conflicts(["summary", "html", "force"]),
    )
    .option("--force", "replace the --out file if it exists")
    .option("--queue <url>", "hand the work to kec worker processes, through Redis at redis://HOST:PORT")
    .option("--batch-turns <turns>", "with --queue: the size of a batch (default: 2048)", wholeNumber(1));
  addInputOptions(addModelOptions(command)).action(async (files: string[], flags: ExplainFlags) => {
    await (await import("./explain-run.js")).runExplain(files, flags);
  });
}
