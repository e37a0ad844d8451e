import { dirname, join, resolve } from "node:path";
import { cacheDirectory, readJsonFile } from "@kec/assets";
import { createStatusLine, print, printJson, showProgress } from "@kec/cli";
import type { Command } from "commander";
import { z } from "zod";
import { STORED_RESULTS } from "./results.js";

interface Folders {
  work: string;
  results: string;
}

async function readVectorSets(path?: string): Promise<Record<string, string>> {
  if (path === undefined) return {};
  const sets = await readJsonFile(path, z.record(z.string().regex(/^[\w-]+$/), z.string()));
  return Object.fromEntries(Object.entries(sets).map(([name, file]) => [name, resolve(dirname(path), file)]));
}

async function reproduce(names: string[], flags: Folders & { vectors?: string }): Promise<void> {
  const [{ runExperiments }, { renderTables }] = await Promise.all([import("./run.js"), import("./tables.js")]);
  const line = createStatusLine();
  const vectors = await readVectorSets(flags.vectors);
  function log(message: string): void {
    line.clear();
    console.error(message);
  }
  await runExperiments(names, { ...flags, vectors, log, onProgress: showProgress(line) });
  if (names.length === 0) await print(await renderTables(flags.results, Object.keys(vectors)));
}

function withFolders(command: Command): Command {
  return command
    .option("--work <dir>", "where the models are trained", join(cacheDirectory(), "event2mind-runs"))
    .option("--results <dir>", "where the scores are stored; a new folder reruns everything", STORED_RESULTS);
}

export function addEvent2MindCommand(program: Command): void {
  const event2mind = program.command("event2mind").description("reproduce Event2Mind for Russian, and time the model");
  withFolders(event2mind.command("tables", { isDefault: true }))
    .description("run each experiment whose result is not stored, and print the tables; run again to resume")
    .argument("[runs...]", "only these runs, such as en-5k or ru-navec-gru-filler, and no tables")
    .option("--vectors <file>", 'JSON that names sets of Russian word vectors, such as {"navec": "navec.bin"}')
    .action(reproduce);
  withFolders(event2mind.command("bundle"))
    .description("copy the trained en-all and ru-navec-gru into the weights package, and score the copies")
    .action(async (flags: Folders) => (await import("./run.js")).bundleModels(flags));
  event2mind
    .command("speed")
    .description("time training and beam decoding beside the same model in PyTorch")
    .option("--python <program>", "a Python with torch and safetensors", "python3")
    .action(async ({ python }: { python: string }) => {
      const { timeEvent2Mind } = await import("./speed.js");
      for (const timing of await timeEvent2Mind(python)) await printJson(timing);
    });
}
