import { createRandom, shuffled } from "@kec/core-graph";
import { type LabelledConversation, loadCorpus, type Split, withoutOverlap } from "@kec/reccon-data";
import { readConversations } from "@kec/transcripts";
import { benchFolder } from "../folders.js";

export type Splits = Record<Split, LabelledConversation[]>;

export interface MiniData {
  reccon: Splits;
  ecf: Splits;
  dailyDialog: Splits;
  /** Written and labelled by a language model. */
  chats: Splits;
}

async function corpus(name: "reccon-dd" | "ecf" | "dailydialog"): Promise<Splits> {
  return {
    train: await loadCorpus(name, "train"),
    dev: await loadCorpus(name, "dev"),
    test: await loadCorpus(name, "test"),
  };
}

export async function modelLabelledChats(): Promise<Splits> {
  const all: LabelledConversation[] = [];
  for await (const conversation of readConversations([benchFolder("data")])) all.push(conversation);
  const mixed = shuffled(all, createRandom(0));
  return { test: mixed.slice(0, 100), dev: mixed.slice(100, 180), train: mixed.slice(180) };
}

/** No training dialogue overlaps any dev or test dialogue, and no dev dialogue a test one, of any corpus. */
export async function loadMiniData(): Promise<MiniData> {
  const data = {
    reccon: await corpus("reccon-dd"),
    ecf: await corpus("ecf"),
    dailyDialog: await corpus("dailydialog"),
    chats: await modelLabelledChats(),
  };
  const corpora = Object.values(data);
  const [dev, test] = [corpora.flatMap((splits) => splits.dev), corpora.flatMap((splits) => splits.test)];
  for (const splits of corpora) {
    splits.train = withoutOverlap(splits.train, [...dev, ...test]);
    splits.dev = withoutOverlap(splits.dev, test);
  }
  // RECCON's dialogues come from DailyDialog, and would count twice.
  data.dailyDialog.train = withoutOverlap(data.dailyDialog.train, data.reccon.train);
  return data;
}
