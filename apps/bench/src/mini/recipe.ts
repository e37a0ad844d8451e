// kec-mini: tune MiniLM on emotions and causes together, shrink it, then train the cause network on what will ship.
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  balancedF1,
  type EmotionObjective,
  loadModel,
  normaliseText,
  saveModel,
  type TrainOptions,
  trainModel,
} from "@kec/causes";
import { createRandom, type Emotion } from "@kec/core-graph";
import { type LabelledConversation, scoreEmotions } from "@kec/reccon-data";
import { pruneVocabulary } from "@kec/transformer";
import { asChat } from "./chat-style.js";
import type { MiniData } from "./data.js";

export type Reporting = Pick<TrainOptions, "onEpoch" | "onProgress">;

/** What fits in 20 MB beside six layers in int8. */
const VOCABULARY = 18_000;

function hasAny({ turns }: LabelledConversation, ...emotions: Emotion[]): boolean {
  return turns.some(({ emotion }) => emotions.includes(emotion as Emotion));
}

function countTurns(conversations: LabelledConversation[]): number {
  return conversations.reduce((sum, { turns }) => sum + turns.length, 0);
}

/** Dev has few turns of a rare emotion, so it must clear a recall of 0.4 by enough that 95% of such samples would too. */
function recallShortfall({ recall, support }: { recall: number; support: number }): number {
  return 0.4 + 1.645 * Math.sqrt((2 * 0.25) / support) - recall;
}

/** Dev starts with DailyDialog, then the chats. Anger and sadness must be found, and ordinary turns left alone. */
function emotionObjective({ dailyDialog, chats }: MiniData): EmotionObjective {
  const [chatsStart, chatsEnd] = [countTurns(dailyDialog.dev), countTurns([...dailyDialog.dev, ...chats.dev])];
  return (predicted, gold) => {
    const { microF1, classes, neutralCalledEmotional } = scoreEmotions(
      gold.slice(0, chatsStart),
      predicted.slice(0, chatsStart),
    );
    const shortfalls = [recallShortfall(classes.anger), recallShortfall(classes.sadness), neutralCalledEmotional - 0.1];
    const penalty = 50 * shortfalls.reduce((sum, shortfall) => sum + Math.max(0, shortfall), 0);
    return (
      0.8 * microF1 +
      0.2 * balancedF1(predicted.slice(chatsStart, chatsEnd), gold.slice(chatsStart, chatsEnd)) -
      penalty
    );
  };
}

async function tuneEncoder(data: MiniData, out: string, reporting: Reporting): Promise<void> {
  const { dailyDialog, reccon, ecf, chats } = data;
  const random = createRandom(1);
  const typed = (conversations: LabelledConversation[]): LabelledConversation[] =>
    conversations.map((one) => asChat(one, random));
  const negative = (one: LabelledConversation): boolean => hasAny(one, "anger", "sadness", "fear", "disgust");
  // Half of DailyDialog has no emotion at all, and most of the rest only happiness.
  const informative = dailyDialog.train.filter(
    (one) => negative(one) || hasAny(one, "happiness", "surprise") || random() < 0.35,
  );
  await trainModel({
    train: [
      ...informative,
      ...typed(dailyDialog.train.filter(negative)),
      ...reccon.train,
      ...typed(reccon.train),
      ...ecf.train,
      ...chats.train,
      ...typed(chats.train),
      ...chats.train,
    ],
    dev: [...dailyDialog.dev, ...chats.dev, ...reccon.dev, ...ecf.dev],
    settings: { preset: "mini", knowledge: "none", training: { epochs: 3, averaging: 0.998 } },
    emotionObjective: emotionObjective(data),
    out,
    ...reporting,
  });
}

async function shrink(data: MiniData, from: string, out: string): Promise<void> {
  const model = await loadModel(from);
  const texts = Object.values(data).flatMap(({ train }) =>
    (train as LabelledConversation[]).flatMap(({ turns }) => turns.map(({ text }) => normaliseText(text))),
  );
  await saveModel(out, { ...model, encoder: pruneVocabulary(model.encoder, VOCABULARY, texts) }, { quantised: true });
}

/** With `words` false it is the same network, on the same data, shown no text. */
async function trainNetwork(
  { reccon, ecf, chats }: MiniData,
  from: string,
  out: string,
  words: boolean,
  reporting: Reporting,
): Promise<void> {
  const random = createRandom(1);
  await trainModel({
    train: [...reccon.train, ...ecf.train, ...chats.train, ...reccon.train.map((one) => asChat(one, random))],
    dev: [...reccon.dev, ...ecf.dev, ...chats.dev],
    settings: {
      ...{ words, tune: 0, emotionWeight: 0, knowledge: "bundled", batchSize: 16 },
      network: { inputDropout: 0.65, dropout: 0.2 },
      training: { epochs: 6, averaging: 0.995 },
    },
    ...{ from, out, ...reporting },
  });
}

/** Each step resumes, or is skipped, from what it left in `work`. Returns the folders of the model and of its floor. */
export async function buildMini(data: MiniData, work: string, reporting: Reporting): Promise<[string, string]> {
  const [tuned, shrunk, trained, wordless, model] = ["tuned", "shrunk", "trained", "wordless", "model"].map((name) =>
    join(work, name),
  );
  if (!existsSync(join(shrunk, "config.json"))) {
    await tuneEncoder(data, tuned, reporting);
    await shrink(data, tuned, shrunk);
  }
  await trainNetwork(data, shrunk, trained, true, reporting);
  await trainNetwork(data, shrunk, wordless, false, reporting);
  await saveModel(model, await loadModel(trained), { quantised: true });
  return [model, wordless];
}
