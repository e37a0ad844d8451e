import { createStatusLine, print, showProgress } from "@kec/cli";
import { type Command, Option } from "commander";
import { benchFolder } from "../folders.js";

interface Flags {
  work: string;
  results: string;
  knowledge?: string[];
  table?: boolean;
}

async function run({ knowledge, table, ...folders }: Flags): Promise<void> {
  const [{ ensureRun, SEEDS, SOURCES }, { renderCauseTable }] = await Promise.all([
    import("./runs.js"),
    import("./table.js"),
  ]);
  const status = createStatusLine();
  for (const seed of table ? [] : SEEDS) {
    for (const source of knowledge ?? SOURCES)
      await ensureRun(source, seed, folders, showProgress(status)).finally(status.clear);
  }
  await print(await renderCauseTable(folders.results));
}

export function addCausesCommand(program: Command): void {
  program
    .command("causes")
    .description("train KEC on frozen roberta-base with each knowledge source and three seeds, skipping stored runs")
    .addOption(new Option("--knowledge <sources...>", "only these").choices(["authors", "bundled", "none"]))
    .option("--table", "only print the stored runs")
    .option("--work <folder>", "for the models", "runs/causes")
    .option(
      "--results <folder>",
      "for the scores; name an empty one to rerun everything",
      benchFolder("results/causes"),
    )
    .action(run);
}
