import type { Preset } from "@kec/causes";
import type { EpochReport } from "@kec/nn";
import { type Command, Option } from "commander";
import { addDataOptions, type DataFlags, loadLabelled, readAll } from "../labelled-data.js";
import { KNOWLEDGE_HELP } from "../model-options.js";
import { print, printJson, wholeNumber } from "../program.js";
import { createStatusLine, showProgress } from "../progress.js";

interface Flags extends DataFlags {
  out: string;
  dev?: string[];
  config?: string;
  preset?: Preset;
  from?: string;
  encoder?: string;
  tune?: number | "all";
  knowledge?: string;
  seed?: number;
  epochs?: number;
  json?: boolean;
}

function describe({ epoch, loss, posF1, macroF1, emotionF1, seconds, best }: EpochReport): string {
  const percent = (score: number | boolean): string => Number(score).toFixed(2);
  const emotions = emotionF1 === undefined ? "" : `, emotion F1 ${percent(emotionF1)}`;
  return `epoch ${epoch}: loss ${loss.toFixed(4)}; dev Pos F1 ${percent(posF1)}, macro F1 ${percent(macroF1)}${emotions}; ${Math.round(seconds)} s${best ? "; saved" : ""}\n`;
}

async function run(flags: Flags): Promise<void> {
  const { mergeSettings, readSettings, trainModel } = await import("@kec/causes");
  const { out, from, preset, encoder, tune, knowledge, seed, epochs } = flags;
  const settings = mergeSettings(flags.config ? await readSettings(flags.config) : {}, {
    preset,
    encoder,
    tune,
    knowledge,
    training: { seed, epochs },
  });
  const train = await loadLabelled(flags, "train");
  const dev = flags.dev ? await readAll(flags.dev, flags) : flags.corpus && (await loadLabelled(flags, "dev"));
  const status = createStatusLine();
  const onEpoch = (report: EpochReport): Promise<void> => {
    status.clear();
    return flags.json ? printJson(report) : print(describe(report));
  };
  const history = await trainModel({
    train,
    dev,
    out,
    from,
    settings,
    onEpoch,
    onProgress: showProgress(status),
  }).finally(status.clear);
  console.error(
    `Training has finished. ${out} holds epoch ${history.findLast(({ best }) => best)?.epoch} of ${history.length}, the best on dev.`,
  );
}

export function addTrainCommand(program: Command): void {
  const command = program
    .command("train")
    .description("train a model that finds causes; repeat the command to resume it")
    .requiredOption("--out <folder>", "a new or empty folder for the model");
  addDataOptions(command)
    .option("--dev <files...>", "data for choosing the epoch (default: the corpus's dev split, or a tenth of --data)")
    .addOption(
      new Option("--preset <name>", "the recipe (default: frozen, or mini with --from)").choices([
        "frozen",
        "paper",
        "mini",
      ]),
    )
    .option("--config <file>", "JSON with any settings, over the preset's")
    .option("--from <model>", "start from a trained model, such as kec-mini")
    .option("--encoder <model>", "a BERT or RoBERTa model on the Hugging Face hub, or its folder")
    .option("--tune <layers>", 'how many top layers of the encoder to train: 0, a number or "all"', (value) =>
      value === "all" ? value : wholeNumber(0)(value),
    )
    .option("--knowledge <source>", KNOWLEDGE_HELP)
    .option("--seed <number>", "for weights, order and dropout (default: 1)", wholeNumber(0))
    .option("--epochs <number>", "passes over the data", wholeNumber(1))
    .option("--json", "print a JSON line for each epoch")
    .action(run);
}
