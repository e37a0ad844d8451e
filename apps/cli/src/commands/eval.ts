import type { Evaluation, Scores } from "@kec/causes";
import type { Protocol, Split } from "@kec/reccon-data";
import { type Command, Option } from "commander";
import { addDataOptions, type DataFlags, loadLabelled } from "../labelled-data.js";
import { addModelOptions, type ModelFlags, modelOptions } from "../model-options.js";
import { refuseToOverwrite } from "../output/overwrite.js";
import { print, printJson } from "../program.js";
import { createStatusLine, showProgress } from "../progress.js";

interface Flags extends DataFlags, ModelFlags {
  split: Split;
  protocol: Protocol;
  predictEmotions?: boolean;
  predictions?: string;
  score?: string;
  force?: boolean;
  json?: boolean;
}

function describe({ protocol, positives, negatives, emotions, ...scores }: Scores): string {
  const rows: [string, number | undefined][] = [
    ["Pos F1", scores.posF1],
    ['  of the rule "this turn and the one before"', scores.rulePosF1],
    ["  with the emotion required to be right", scores.posF1WithEmotion],
    ["Neg F1", scores.negF1],
    ["Macro F1", scores.macroF1],
    ["Emotions, micro F1 without neutral", emotions?.microF1],
  ];
  const lines = rows.flatMap(([name, score]) =>
    score === undefined ? [] : [`${name.padEnd(46)}${score.toFixed(2).padStart(6)}\n`],
  );
  return `${protocol}: ${positives} positive and ${negatives} negative pairs\n${lines.join("")}`;
}

function* jsonLines({ pairs }: Evaluation): Generator<Uint8Array> {
  let chunk = "";
  for (const pair of pairs()) {
    chunk += `${JSON.stringify(pair)}\n`;
    if (chunk.length < 2 ** 16) continue;
    yield Buffer.from(chunk);
    chunk = "";
  }
  yield Buffer.from(chunk);
}

async function score(flags: Flags): Promise<Scores> {
  const { evaluate, scorePredictions } = await import("@kec/causes");
  const { protocol, predictEmotions, threshold } = flags;
  if (flags.predictions) refuseToOverwrite(flags.predictions, flags, flags.data);
  const conversations = await loadLabelled(flags, flags.split);
  if (flags.score) return scorePredictions(conversations, flags.score, { protocol, threshold });
  const status = createStatusLine();
  const evaluation = await evaluate(conversations, {
    ...modelOptions(flags),
    protocol,
    predictEmotions,
    onProgress: showProgress(status),
  }).finally(status.clear);
  if (flags.predictions) await (await import("@kec/assets")).writeFileAtomic(flags.predictions, jsonLines(evaluation));
  return evaluation.scores;
}

export function addEvalCommand(program: Command): void {
  addModelOptions(
    addDataOptions(
      program.command("eval").description("score a model, or predictions made elsewhere, against labelled causes"),
    ),
  )
    .addOption(new Option("--split <name>", "of the corpus").choices(["train", "dev", "test"]).default("test"))
    .addOption(
      new Option("--protocol <name>", "which pairs count")
        .choices(["all-pairs", "emotional", "fold1"])
        .default("all-pairs"),
    )
    .option("--predict-emotions", "hide the emotion labels from the model, and score its emotions too")
    .option("--predictions <file>", "write every pair's score there, as JSON Lines")
    .option("--force", "replace that file if it exists")
    .addOption(
      new Option("--score <file>", "score such a file instead of a model").conflicts([
        "model",
        "predictions",
        "predictEmotions",
        "knowledge",
        "lookBack",
      ]),
    )
    .option("--json", "print JSON")
    .action(async (flags: Flags) => {
      const scores = await score(flags);
      await (flags.json ? printJson(scores) : print(describe(scores)));
    });
}
