import { print, printJson } from "@kec/cli";
import { Argument, type Command, Option } from "commander";
import { CASE_NAMES, QUICK_CASES } from "./cases.js";
import type { SpeedResult } from "./result.js";
import type { SpeedOptions } from "./run.js";

interface SpeedFlags extends SpeedOptions {
  json?: boolean;
  results?: string;
}

async function speed(named: string[], flags: SpeedFlags): Promise<void> {
  const [{ timeCases }, { speedTable }, { writeResult }] = await Promise.all([
    import("./run.js"),
    import("./result.js"),
    import("../results.js"),
  ]);
  const names = named.length > 0 ? named : flags.quick ? QUICK_CASES : CASE_NAMES;
  const results: SpeedResult[] = [];
  console.error(`Timing ${names.join(", ")}`);
  for await (const result of timeCases(names, flags)) {
    if (flags.results) await writeResult(flags.results, result.name, result);
    if (flags.json) await printJson(result);
    else console.error(`${result.name}: ${result.sample}`);
    results.push(result);
  }
  if (!flags.json) await print(speedTable(results));
}

export function addSpeedCommand(program: Command): void {
  program
    .command("speed")
    .description("time kec beside PyTorch and Transformers.js, which are installed on first use")
    .addArgument(new Argument("[cases...]", "only these cases").choices(CASE_NAMES))
    .option("--quick", `small samples, and by default only ${QUICK_CASES.join(", ")}`, false)
    .option("--json", "print a JSON line for each comparison")
    .option(
      "--model <dir>",
      "a KEC trained on a frozen RoBERTa and the authors' edges (default: seeded random weights)",
    )
    .addOption(new Option("--python <program>", "a Python that has peers/requirements.txt").env("KEC_PYTHON"))
    .option("--results <dir>", "also store each result there")
    .action(speed);
  program
    .command("speed-runner <name> <job>", { hidden: true })
    .action(async (name: string, job: string) => (await import("./runner.js")).serveRounds(name, job));
}
