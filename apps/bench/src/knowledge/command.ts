import { createStatusLine, print, printJson, showProgress } from "@kec/cli";
import type { EpochReport } from "@kec/nn";
import type { Split } from "@kec/reccon-data";
import { type Command, Option } from "commander";

async function train({ out }: { out: string }): Promise<void> {
  const { trainBundled } = await import("./train.js");
  const line = createStatusLine();
  async function onEpoch({ epoch, loss, score }: EpochReport): Promise<void> {
    line.clear();
    console.error(`epoch ${epoch}: loss ${loss.toFixed(3)}, dev hit rate ${score.toFixed(1)}%`);
  }
  await printJson(await trainBundled(out, { onEpoch, onProgress: showProgress(line) }));
}

async function evaluate({ source, split, json }: { source: string; split: Split; json?: boolean }): Promise<void> {
  const { evaluateSource } = await import("./evaluate.js");
  const result = await evaluateSource(source, split);
  if (json) return printJson(result);
  const row = (name: string, cells: string[]): string =>
    `${name.padEnd(12)}${cells.map((cell) => cell.padStart(9)).join("")}\n`;
  const rates = (name: "generator" | "fixedList"): string[] =>
    Object.values(result[name]).map((rate) => rate.toFixed(1));
  await print(
    row(`${result.turns} turns`, Object.keys(result.generator)) +
      row("generator", rates("generator")) +
      row("fixed list", rates("fixedList")),
  );
}

export function addKnowledgeCommand(program: Command): void {
  const knowledge = program.command("knowledge").description("rebuild and score the bundled commonsense generator");
  knowledge
    .command("train")
    .description("train it into DIR/model, and print the recipe and dev scores as JSON; run again to resume")
    .requiredOption("--out <dir>", "a new or empty folder")
    .action(train);
  knowledge
    .command("eval")
    .description("how often five phrases hold COMET's best answer, beside a fixed list of the five commonest")
    .option("--source <source>", "a knowledge source, such as bundled:DIR/model", "bundled")
    .addOption(new Option("--split <split>", "of RECCON-DD").choices(["dev", "test"]).default("test"))
    .option("--json", "print one JSON line")
    .action(evaluate);
}
