import { dataFile } from "@kec/assets";
import { InputError } from "@kec/core-graph";
import { loadDailyDialog } from "./dailydialog.js";
import { loadEcf } from "./ecf.js";
import type { LabelledConversation, Split } from "./labelled.js";
import { loadReccon } from "./reccon.js";

export const CORPORA = ["reccon-dd", "iemocap", "ecf", "dailydialog"] as const;
export type CorpusName = (typeof CORPORA)[number];
export const SPLITS: readonly Split[] = ["train", "dev", "test"];

export interface CorpusDescription {
  name: CorpusName;
  splits: Split[];
  hasCauses: boolean;
  licence: string;
}

interface Corpus extends Pick<CorpusDescription, "hasCauses" | "licence"> {
  files: Partial<Record<Split, string>>;
  load(file: string): Promise<LabelledConversation[]>;
}

const CATALOGUE: Record<CorpusName, Corpus> = {
  "reccon-dd": {
    hasCauses: true,
    licence: "text CC BY-NC-SA 4.0; none stated for the labels",
    files: {
      train: "reccon/dailydialog_train.json",
      dev: "reccon/dailydialog_valid.json",
      test: "reccon/dailydialog_test.json",
    },
    load: loadReccon,
  },
  iemocap: { hasCauses: true, licence: "none stated", files: { test: "reccon/iemocap_test.json" }, load: loadReccon },
  ecf: {
    hasCauses: true,
    licence: "GPL-3.0, research only",
    files: { train: "ecf/train.txt", dev: "ecf/dev.txt", test: "ecf/test.txt" },
    load: loadEcf,
  },
  dailydialog: {
    hasCauses: false,
    licence: "CC BY-NC-SA 4.0",
    files: { train: "dailydialog/train.zip", dev: "dailydialog/validation.zip", test: "dailydialog/test.zip" },
    load: loadDailyDialog,
  },
};

/** Checks a name that a user typed. */
export function describeCorpus(given: string): CorpusDescription {
  const name = CORPORA.find((known) => known === given);
  if (!name) {
    throw new InputError(
      "UNKNOWN_CORPUS",
      `No corpus is called ${JSON.stringify(given)}. Use one of ${CORPORA.join(", ")}.`,
    );
  }
  const { files, hasCauses, licence } = CATALOGUE[name];
  return { name, splits: SPLITS.filter((split) => files[split]), hasCauses, licence };
}

function corpusFile(name: CorpusName, split: Split): string {
  const { splits } = describeCorpus(name);
  const file = splits.includes(split) && CATALOGUE[name].files[split];
  if (file) return file;
  throw new InputError("UNKNOWN_SPLIT", `${name} has no split ${JSON.stringify(split)}. Use ${splits.join(" or ")}.`);
}

/** Fetches a split's file unless it is here already, and returns its path. */
export async function downloadCorpus(name: CorpusName, split: Split): Promise<string> {
  return dataFile(corpusFile(name, split));
}

/** A split's conversations, in the order of the published file. Downloads it on first use. */
export async function loadCorpus(name: CorpusName, split: Split): Promise<LabelledConversation[]> {
  const file = corpusFile(name, split);
  return CATALOGUE[name].load(file);
}
