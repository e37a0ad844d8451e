import { evaluate, loadModel, type Scores } from "@kec/causes";
import { createRandom } from "@kec/core-graph";
import type { Progress } from "@kec/nn";
import { type LabelledConversation, loadCorpus, type Protocol } from "@kec/reccon-data";
import { markdownTable } from "../results.js";
import { asChat } from "./chat-style.js";
import type { MiniData } from "./data.js";

const CALIBRATION_BINS = 10;

export interface TestScores {
  given: Scores;
  /** The same network, trained and scored without any text. */
  withoutWords: Scores;
  predicted: Scores;
  /** The mean gap between a pair's probability and how often such pairs are causes, over emotional targets. */
  calibrationError: number;
}

export interface MiniScores {
  causes: Record<string, TestScores>;
  dailyDialog: NonNullable<Scores["emotions"]>;
}

function calibrationError(pairs: { probability: number; label: boolean }[]): number {
  const scored = pairs.filter(({ probability }) => probability > 0);
  const gaps = new Float64Array(CALIBRATION_BINS + 1);
  for (const { probability, label } of scored)
    gaps[Math.floor(probability * CALIBRATION_BINS)] += probability - Number(label);
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / scored.length;
}

export async function scoreMini(
  data: MiniData,
  folder: string,
  wordlessFolder: string,
  onProgress: (progress: Progress) => void,
): Promise<MiniScores> {
  const [model, wordless] = [await loadModel(folder), await loadModel(wordlessFolder)];
  const random = createRandom(1);
  const tests: [string, LabelledConversation[], Protocol][] = [
    ["RECCON-DD", data.reccon.test, "all-pairs"],
    ["RECCON-DD, rewritten as chat", data.reccon.test.map((one) => asChat(one, random)), "all-pairs"],
    ["IEMOCAP", await loadCorpus("iemocap", "test"), "fold1"],
    ["ECF", data.ecf.test, "all-pairs"],
    ["Model-labelled chats", data.chats.test, "all-pairs"],
  ];
  const causes: MiniScores["causes"] = {};
  for (const [name, conversations, protocol] of tests) {
    const given = await evaluate(conversations, { model, protocol, onProgress });
    causes[name] = {
      given: given.scores,
      withoutWords: (await evaluate(conversations, { model: wordless, protocol })).scores,
      predicted: (await evaluate(conversations, { model, protocol, predictEmotions: true, onProgress })).scores,
      calibrationError: calibrationError([...given.pairs()]),
    };
  }
  const { scores } = await evaluate(data.dailyDialog.test, { model, predictEmotions: true, onProgress });
  return { causes, dailyDialog: scores.emotions as MiniScores["dailyDialog"] };
}

export function renderMiniScores({ causes, dailyDialog }: MiniScores): string {
  const tests = Object.entries(causes);
  const percent = (...scores: (number | undefined)[]): string[] => scores.map((score) => score?.toFixed(2) ?? "");
  const emotionRow = (
    name: string,
    { microF1, classes, neutralCalledEmotional }: MiniScores["dailyDialog"],
  ): string[] => [
    name,
    ...percent(microF1, classes.anger.recall, classes.sadness.recall, classes.happiness.recall),
    `${(100 * neutralCalledEmotional).toFixed(1)}%`,
  ];
  return [
    markdownTable(
      ["Test set, emotions given", "Pos F1", "Without words", "Rule", "Calibration error"],
      tests.map(([name, { given, withoutWords, calibrationError }]) => [
        name,
        ...percent(given.posF1, withoutWords.posF1, given.rulePosF1),
        calibrationError.toFixed(3),
      ]),
    ),
    markdownTable(
      ["Test set, emotions predicted", "Pos F1", "With the emotion right", "Rule, on the same emotions"],
      tests.map(([name, { predicted }]) => [
        name,
        ...percent(predicted.posF1, predicted.posF1WithEmotion, predicted.rulePosF1),
      ]),
    ),
    markdownTable(
      [
        "Test set",
        "Micro F1 without neutral",
        "Anger recall",
        "Sadness recall",
        "Happiness recall",
        "Neutral turns called emotional",
      ],
      [
        emotionRow("DailyDialog", dailyDialog),
        ...tests.flatMap(([name, { predicted }]) => (predicted.emotions ? [emotionRow(name, predicted.emotions)] : [])),
      ],
    ),
  ].join("\n");
}
