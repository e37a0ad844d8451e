import { InputError } from "@kec/core-graph";
import type { Input, ReadOptions } from "@kec/event2mind";
import { type Command, InvalidArgumentError } from "commander";
import { print, printJson, reportError, wholeNumber } from "../program.js";

/** A malformed record is named on stderr and makes the exit code 2; the rest of the input is still used. */
const KEEP_GOING: ReadOptions = { onError: reportError };

function inputOf(file: string = "-"): Input {
  if (file !== "-") return file;
  if (process.stdin.isTTY) throw new InputError("NO_INPUT", "There is nothing to read. Name a file, or pipe one in.");
  return process.stdin;
}

function inputsOf(files: string[]): Input[] {
  return files.length > 0 ? files.map((file) => inputOf(file)) : [inputOf()];
}

function share(value: string): number {
  if (/^(0|0?\.\d+)$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a share from 0 to below 1, such as 0.1.");
}

function addPhraseCommands(event2mind: Command): void {
  event2mind
    .command("extract")
    .description("extract event phrases from parsed Russian or English text")
    .argument("[files...]", "CoNLL-U files, such as UDPipe's output (default: stdin)")
    .option("--json", "print {event, sentence} a line")
    .action(async (files: string[], { json }: { json?: boolean }) => {
      const { extractEvents } = await import("@kec/event2mind");
      for (const input of inputsOf(files)) {
        for await (const found of extractEvents(input, KEEP_GOING)) {
          await (json ? printJson(found) : print(`${found.event}\n`));
        }
      }
    });

  event2mind
    .command("select")
    .description("keep the phrases that repeat, and the shorter of each close pair among the rest")
    .argument("[file]", "a phrase a line, plain or from extract --json (default: stdin)")
    .option("--distance <edits>", "the largest Levenshtein distance of a close pair", wholeNumber(0), 5)
    .option("--json", "print {event, count} a line")
    .action(async (file: string | undefined, { distance, json }: { distance: number; json?: boolean }) => {
      const { readPhrases, selectEvents } = await import("@kec/event2mind");
      const phrases = await readPhrases(inputOf(file), KEEP_GOING);
      const selected = selectEvents(phrases, distance);
      for (const found of selected) await (json ? printJson(found) : print(`${found.event}\n`));
      console.error(`Selected ${selected.length} of ${phrases.length} phrases.`);
    });
}

function addTolokaCommands(event2mind: Command): void {
  event2mind
    .command("toloka-export")
    .description("write Toloka tasks, as TSV, with the model's suggestions")
    .argument("[file]", "the output of infer --json (default: stdin)")
    .action(async (file: string | undefined) => {
      const { formatTolokaTasks, readSuggestions } = await import("@kec/event2mind");
      const suggestions = await readSuggestions(inputOf(file), KEEP_GOING);
      await print(await formatTolokaTasks(suggestions.keys(), () => [...suggestions.values()]));
    });

  event2mind
    .command("aggregate")
    .description("turn Toloka's results into corpus rows")
    .argument("[file]", "the pool's results, as TSV (default: stdin)")
    .option("--overlap <annotators>", "annotators per event", wholeNumber(1), 3)
    .action(async (file: string | undefined, { overlap }: { overlap: number }) => {
      const { aggregateAssignments, formatEventRows, readAssignments } = await import("@kec/event2mind");
      const assignments = await readAssignments(inputOf(file), KEEP_GOING);
      const { rows, rejected, incomplete, unanswered } = aggregateAssignments(assignments, overlap);
      await print(formatEventRows(rows));
      for (const event of incomplete) console.error(`Fewer than ${overlap} annotators so far: ${event}`);
      console.error(
        `Kept ${rows.length} events; ${rejected.length} rejected, ${unanswered.length} without an answer, ` +
          `${incomplete.length} incomplete.`,
      );
    });
}

function addRowCommands(event2mind: Command): void {
  const corpora = "corpus CSV files (default: stdin)";

  event2mind
    .command("filter-translated")
    .description("keep the fully translated ROC Story rows of a corpus machine-translated into Russian")
    .argument("[files...]", corpora)
    .option("--dictionary", "also drop events with a word that the Russian dictionary lacks, such as a transliteration")
    .action(async (files: string[], options: { dictionary?: boolean }) => {
      const { filterTranslated, formatEventRows, mergeCorpora } = await import("@kec/event2mind");
      const rows = await mergeCorpora(inputsOf(files), KEEP_GOING);
      const { kept, otherSource, untranslated, notInDictionary } = filterTranslated(rows, options);
      await print(formatEventRows(kept));
      console.error(
        `Kept ${kept.length} of ${rows.length} rows; ${otherSource.length} not from rocstory, ` +
          `${untranslated.length} with untranslated words, ${notInDictionary.length} not in the dictionary.`,
      );
    });

  event2mind
    .command("merge")
    .description("join corpora into one, with one header")
    .argument("[files...]", corpora)
    .action(async (files: string[]) => {
      const { formatEventRows, mergeCorpora } = await import("@kec/event2mind");
      await print(formatEventRows(await mergeCorpora(inputsOf(files), KEEP_GOING)));
    });

  event2mind
    .command("shuffle")
    .description("put a corpus's rows in a seeded random order")
    .argument("[files...]", corpora)
    .option("--seed <number>", "the random seed", wholeNumber(0), 0)
    .action(async (files: string[], { seed }: { seed: number }) => {
      const { formatEventRows, mergeCorpora, shuffleRows } = await import("@kec/event2mind");
      await print(formatEventRows(shuffleRows(await mergeCorpora(inputsOf(files), KEEP_GOING), seed)));
    });

  event2mind
    .command("split")
    .description("write shuffled train.csv, dev.csv and test.csv that share no event")
    .argument("[files...]", corpora)
    .requiredOption("--out <folder>", "where to write them")
    .option("--dev <share>", "share of the events for dev", share, 0.1)
    .option("--test <share>", "share of the events for test", share, 0.1)
    .option("--seed <number>", "the random seed", wholeNumber(0), 0)
    .option("--force", "replace those files if they exist")
    .action(
      async (files: string[], options: { out: string; dev: number; test: number; seed: number; force?: boolean }) => {
        const { mergeCorpora, splitByEvent, writeSplits } = await import("@kec/event2mind");
        const splits = splitByEvent(await mergeCorpora(inputsOf(files), KEEP_GOING), options);
        await writeSplits(options.out, splits, options);
        console.error(
          `Wrote ${splits.train.length} train, ${splits.dev.length} dev and ${splits.test.length} test rows.`,
        );
      },
    );
}

export function addCorpusCommands(event2mind: Command): void {
  addPhraseCommands(event2mind);
  addTolokaCommands(event2mind);
  addRowCommands(event2mind);
}
