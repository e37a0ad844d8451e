import type { CorpusName, CorpusStatistics, Split } from "@kec/reccon-data";
import type { Command } from "commander";
import { print, printJson } from "../program.js";

interface Flags {
  split?: Split;
  json?: boolean;
}

/** With no names, every corpus. A named corpus that lacks the split is left for the library to refuse. */
async function chosenSplits(names: string[], split?: Split): Promise<[CorpusName, Split][]> {
  const { CORPORA, describeCorpus } = await import("@kec/reccon-data");
  const having = CORPORA.filter((name) => !split || describeCorpus(name).splits.includes(split));
  const chosen = names.length > 0 ? names : having.length > 0 ? having : CORPORA;
  return chosen
    .map(describeCorpus)
    .flatMap(({ name, splits }) => (split ? [split] : splits).map((each): [CorpusName, Split] => [name, each]));
}

function formatStatistics({ corpus, split, conversations, turns, emotions, rule }: CorpusStatistics): string {
  const counts = Object.entries(emotions).map(([emotion, count]) => `${emotion} ${count}`);
  const protocols = rule.map(
    ({ protocol, positives, negatives, posF1, macroF1 }) =>
      `  ${protocol.padEnd(9)} ${String(positives).padStart(5)} positive ${String(negatives).padStart(6)} negative` +
      `   no-model rule: Pos F1 ${posF1.toFixed(2)}, macro F1 ${macroF1.toFixed(2)}\n`,
  );
  return `${corpus} ${split}: ${conversations} conversations, ${turns} turns\n  ${counts.join(", ")}\n${protocols.join("")}`;
}

async function list({ json }: Flags): Promise<void> {
  const { CORPORA, describeCorpus } = await import("@kec/reccon-data");
  for (const corpus of CORPORA.map(describeCorpus)) {
    const labels = corpus.hasCauses ? "emotions, causes" : "emotions";
    const columns = [corpus.name, corpus.splits.join(", "), labels].map((column) => column.padEnd(19));
    await (json ? printJson(corpus) : print(`${columns.join("")}licence: ${corpus.licence}\n`));
  }
}

async function download(names: string[], flags: Flags): Promise<void> {
  const { downloadCorpus } = await import("@kec/reccon-data");
  for (const [corpus, split] of await chosenSplits(names, flags.split)) {
    const path = await downloadCorpus(corpus, split);
    await (flags.json ? printJson({ corpus, split, path }) : print(`${path}\n`));
  }
}

async function stats(names: string[], flags: Flags): Promise<void> {
  const { corpusStatistics } = await import("@kec/reccon-data");
  for (const [corpus, split] of await chosenSplits(names, flags.split)) {
    const statistics = await corpusStatistics(corpus, split);
    await (flags.json ? printJson(statistics) : print(formatStatistics(statistics)));
  }
}

async function exportSplit(name: CorpusName, { split }: { split: Split }): Promise<void> {
  const { loadCorpus } = await import("@kec/reccon-data");
  for (const { id, turns } of await loadCorpus(name, split)) {
    await printJson({
      id,
      turns: turns.map(({ speaker, text, emotion, causes }) => ({ speaker, text, emotion, causes })),
    });
  }
}

export function addDataCommand(program: Command): void {
  const data = program.command("data").description("list, download, count and export the public corpora");
  data
    .command("list")
    .description("show each corpus's splits, labels and licence")
    .option("--json", "print a JSON line per corpus")
    .action(list);
  data
    .command("download [corpus...]")
    .description("fetch corpora (default: all) into the cache, and print their paths")
    .option("--split <split>", "only train, dev or test")
    .option("--json", "print a JSON line per split")
    .action(download);
  data
    .command("stats [corpus...]")
    .description("count turns, emotions and each protocol's pairs, beside the no-model rule's score")
    .option("--split <split>", "only train, dev or test")
    .option("--json", "print a JSON line per split")
    .action(stats);
  data
    .command("export <corpus>")
    .description("print a split as native JSON Lines")
    .requiredOption("--split <split>", "train, dev or test")
    .option("--json", "changes nothing: the output is always JSON Lines")
    .action(exportSplit);
}
