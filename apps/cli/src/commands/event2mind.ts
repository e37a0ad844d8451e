import { InputError } from "@kec/core-graph";
import type { EventInstance, EventSplit, Inference, InstanceMode, Language, Scores } from "@kec/event2mind";
import { type Command, Option } from "commander";
import { print, printJson, reportError, wholeNumber } from "../program.js";
import { createStatusLine, showProgress } from "../progress.js";
import { addCorpusCommands } from "./event2mind-corpus.js";

const LANGUAGES: Language[] = ["en", "ru"];
const SPLITS: EventSplit[] = ["dev", "test", "paper-dev"];
const LABELS = [
  ["xIntent", "PersonX wants"],
  ["xReact", "PersonX feels"],
  ["oReact", "Others feel"],
] as const;
const EVENTS_AT_ONCE = 1024;

interface InferFlags {
  model?: string;
  language?: Language;
  top?: number;
  json?: boolean;
}

interface DataFlags {
  corpus?: Language;
  train?: string;
  instances: InstanceMode;
  json?: boolean;
}

interface TrainFlags extends DataFlags {
  dev?: string;
  paperSplit?: boolean;
  config?: string;
  out: string;
}

interface EvalFlags extends DataFlags {
  model?: string;
  data?: string;
  split: EventSplit;
}

function formatInference(inference: Inference): string {
  const lines = LABELS.map(([dimension, label]) => {
    const answers = inference[dimension].map(({ text, score }) => `${text} (${score.toFixed(2)})`);
    return `  ${label.padEnd(15)}${answers.join(", ")}`;
  });
  return `${inference.readAs}\n${lines.join("\n")}\n`;
}

async function infer(given: string[], { json, top = json ? 10 : 5, ...options }: InferFlags): Promise<void> {
  const { createEvent2Mind, readPhrases } = await import("@kec/event2mind");
  if (given.length === 0 && process.stdin.isTTY) {
    throw new InputError(
      "NO_INPUT",
      'There is no event. Give one in quotes, such as "Anna drinks coffee", or pipe some in.',
    );
  }
  if (given.length > 1 && !given.some((event) => /\s/.test(event))) {
    throw new InputError(
      "UNQUOTED_EVENT",
      `Each word would be an event. Put the sentence in quotes: "${given.join(" ")}".`,
    );
  }
  const piped = given.length === 0 || `${given}` === "-";
  const events = piped ? await readPhrases(process.stdin, { onError: reportError }) : given;
  const model = createEvent2Mind({ ...options, top, onError: reportError });
  for (let first = 0; first < events.length; first += EVENTS_AT_ONCE) {
    for (const inference of await model.infer(events.slice(first, first + EVENTS_AT_ONCE))) {
      await (json ? printJson(inference) : print(formatInference(inference)));
    }
  }
  await model.dispose();
}

/** A file if one is named, or else that split of the published corpus. */
async function readInstances(
  flags: DataFlags,
  flag: string,
  file: string | undefined,
  split: EventSplit,
): Promise<EventInstance[]> {
  const { instances, loadEventCorpus, readEventRows } = await import("@kec/event2mind");
  if (file !== undefined) return instances(await readEventRows(file), flags.instances);
  if (flags.corpus) return instances(await loadEventCorpus(flags.corpus, split), flags.instances);
  throw new InputError("NO_DATA", `Data is missing. Give ${flag} FILE, or --corpus en or ru for a published corpus.`);
}

async function train(flags: TrainFlags): Promise<void> {
  const { readModelConfig, trainEvent2Mind } = await import("@kec/event2mind");
  const line = createStatusLine();
  const { coverage, history } = await trainEvent2Mind({
    config: flags.config === undefined ? undefined : await readModelConfig(flags.config),
    train: await readInstances(flags, "--train", flags.train, flags.paperSplit ? "paper-train" : "train"),
    dev: await readInstances(flags, "--dev", flags.dev, flags.paperSplit ? "paper-dev" : "dev"),
    out: flags.out,
    onProgress: showProgress(line),
    onEpoch(report): Promise<void> {
      line.clear();
      const losses = `loss ${report.loss.toFixed(3)}, dev loss ${Number(report.devLoss).toFixed(3)}`;
      return flags.json
        ? printJson(report)
        : print(`epoch ${report.epoch}: ${losses}${report.best ? ", saved" : ""}\n`);
    },
  });
  if (coverage) console.error(`The vectors cover ${coverage.found} of the training events' ${coverage.wanted} words.`);
  console.error(`${flags.out} holds the model of epoch ${history.findLast(({ best }) => best)?.epoch}.`);
}

function formatScores({ instances, loss, recall, floor }: Scores): string {
  const row = (cells: string[]): string =>
    `${cells
      .map((cell) => cell.padEnd(11))
      .join("")
      .trimEnd()}\n`;
  const rows = LABELS.map(([dimension]) => {
    const [ours, fixed] = [recall[dimension], floor[dimension]];
    return row([
      dimension,
      ...[ours.unigram, fixed.unigram, ours.phrase, fixed.phrase].map((value) => value.toFixed(3)),
    ]);
  });
  const summary = `${instances} instances${loss === undefined ? "" : `, loss ${loss.toFixed(3)}`}\n`;
  return summary + row(["recall@10", "unigram", "(floor)", "phrase", "(floor)"]) + rows.join("");
}

async function evaluate(flags: EvalFlags): Promise<void> {
  const { bundledModel, evaluateModel, loadModel } = await import("@kec/event2mind");
  const folder = flags.model ?? (flags.corpus && bundledModel(flags.corpus));
  if (!folder)
    throw new InputError("NO_MODEL", "No model is named. Give --model DIR, or --corpus en or ru for a bundled one.");
  const isPaperSplit = flags.split === "paper-dev";
  if (isPaperSplit && flags.corpus === "ru" && !flags.model) {
    throw new InputError(
      "SEEN_DATA",
      "The bundled Russian model was trained on most of paper-dev. Use --split dev or test.",
    );
  }
  const gold = await readInstances(flags, "--data", flags.data, flags.split);
  const seen = await readInstances(flags, "--train", flags.train, isPaperSplit ? "paper-train" : "train");
  const model = await loadModel(folder);
  const scores = await evaluateModel(model, gold, seen).finally(model.dispose);
  await (flags.json ? printJson(scores) : print(formatScores(scores)));
}

function withDataOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--corpus <language>", "a published corpus, for any data not given as a file").choices(LANGUAGES),
    )
    .addOption(
      new Option("--instances <mode>", "filler only reproduces the Russian paper's scores")
        .choices(["normal", "filler"])
        .default("normal"),
    );
}

export function addEvent2MindCommand(program: Command): void {
  const event2mind = program
    .command("event2mind")
    .description("intents and reactions for everyday events, in English and Russian");
  event2mind
    .command("infer")
    .description("say why someone did something, and how they and others feel about it")
    .argument("[events...]", 'sentences in quotes, such as "Anna drinks coffee" (default: one a line from stdin)')
    .option("--model <dir>", "a trained model (default: the bundled one of each event's language)")
    .addOption(new Option("--language <code>", "instead of detecting it").choices(LANGUAGES))
    .option("--top <count>", "answers of each kind, up to 10 (default: 5, or 10 with --json)", wholeNumber(1))
    .option("--json", "print {event, language, readAs, xIntent, xReact, oReact} a line")
    .action(infer);
  withDataOptions(event2mind.command("train"))
    .description("train a model; run it again to resume")
    .requiredOption("--out <dir>", "a new or empty folder")
    .option("--train <file>", "corpus CSV to train on")
    .option("--dev <file>", "corpus CSV that chooses the epoch")
    .option("--paper-split", "use the Russian paper's files, whose dev events are mostly in train")
    .option("--config <file>", "JSON: the kind of model, its sizes, word vectors and training settings")
    .option("--json", "print each epoch as a JSON line")
    .action(train);
  withDataOptions(event2mind.command("eval"))
    .description("score a model's ten best answers, beside the ten most frequent training answers")
    .option("--model <dir>", "a trained model (default: the bundled one of the corpus's language)")
    .addOption(new Option("--split <name>", "of the published corpus").choices(SPLITS).default("dev"))
    .option("--data <file>", "corpus CSV to score")
    .option("--train <file>", "corpus CSV from which the floor is counted")
    .option("--json", "print one JSON line")
    .action(evaluate);
  addCorpusCommands(event2mind);
}
