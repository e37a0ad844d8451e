import { join, resolve } from "node:path";
import { createStatusLine, print, showProgress } from "@kec/cli";
import { type Command, Option } from "commander";
import { benchFolder, COMMITTED_RUNS } from "../folders.js";

interface Flags {
  preset: "frozen" | "paper";
  quick?: boolean;
  render?: boolean;
  work: string;
  results?: string;
}

async function reproduce(rows: string[], { preset, quick, render, ...folders }: Flags): Promise<void> {
  const [{ runGrid }, { SCALES }, { writeReport }] = await Promise.all([
    import("./grid.js"),
    import("./scales.js"),
    import("./report.js"),
  ]);
  const scale = quick ? "quick" : preset;
  const work = join(folders.work, scale);
  // Only the default grid is the one that the docs describe.
  const results = resolve(folders.results ?? (scale === "frozen" ? COMMITTED_RUNS : join(work, "results")));
  const status = createStatusLine();
  if (!render) await runGrid({ scale: SCALES[scale], rows, work, results }, showProgress(status)).finally(status.clear);
  await print(`${await writeReport(results, results === COMMITTED_RUNS ? benchFolder("../../docs") : results)}\n`);
}

async function compare(first: string, second: string, flags: { results: string; json?: boolean }): Promise<void> {
  const { compareRuns, renderComparison } = await import("./compare.js");
  const comparison = await compareRuns(first, second, flags.results);
  await print(
    flags.json
      ? comparison.map((line) => `${JSON.stringify(line)}\n`).join("")
      : renderComparison(comparison, first, second),
  );
}

export function addReproduceCommands(program: Command): void {
  program
    .command("reproduce")
    .description("run the KEC paper's tables and figures, skipping stored runs, and write results.md")
    .argument("[rows...]", "only these, such as kec or 'window-*'")
    .addOption(
      new Option("--preset <name>", "paper fine-tunes roberta-base for every row, with five seeds: it needs a GPU")
        .choices(["frozen", "paper"])
        .default("frozen"),
    )
    .addOption(new Option("--quick", "prove every row on a tiny model and ten dialogues").conflicts("preset"))
    .option("--render", "run nothing, and write results.md from the stored runs")
    .option("--work <folder>", "for the models; one that is already trained there is only scored", "runs/reproduce")
    .option("--results <folder>", "for the scores and results.md; name an empty one to rerun everything")
    .action(reproduce);
  program
    .command("compare")
    .description("mean, deviation and a paired t-test for two sets of runs")
    .argument(
      "<first>",
      "a row of reproduce, FOLDER/ROW for one stored elsewhere, or a file or folder of what kec eval --json printed",
    )
    .argument("<second>", "the same")
    .option("--results <folder>", "where the rows' runs are", COMMITTED_RUNS)
    .option("--json", "a line for each measure")
    .action(compare);
}
