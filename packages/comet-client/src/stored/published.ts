// COMET's generations for RECCON's turns, as the authors of KEC and of PAGE published them.
import { dataFile } from "@kec/assets";
import type { Relation } from "@kec/core-graph";
import { loadCorpus, readPickle } from "@kec/reccon-data";
import { byRelation, type KnowledgeSource } from "../source.js";
import { type StoredText, tableSource } from "./table.js";

const BEAM_SEPARATOR = "==sep==";
const TOP1_SENTENCES: RegExp = /^This person(.*?)\.This person feels(.*?)\.Others(.*?)\.Others feel(.*)\.$/s;
const TOP1_FILES = ["train", "dev", "test", "iemocap"] as const;
const USE_A_GENERATOR = 'For other text, use "bundled" or "comet".';

/** By dialogue and turn, each relation holds beams such as ` happy ==sep==  none ==sep==  glad`. */
async function readFiveBeams(split: "dev" | "test"): Promise<StoredText[]> {
  const path = await dataFile(`kec-knowledge/dailydialog_${split}_know.pkl`);
  const dialogues = (await readPickle(path)) as Record<Relation, string>[][];
  return (await loadCorpus("reccon-dd", split)).flatMap(({ turns }, dialogue) =>
    turns.map(({ text }, turn): StoredText => {
      const joined = dialogues[dialogue][turn];
      return [text, byRelation((relation) => joined[relation].split(BEAM_SEPARATOR).map((beam) => beam.trim()))];
    }),
  );
}

/** Each turn holds `This person {xEffect}.This person feels {xReact}.Others {oEffect}.Others feel {oReact}.` */
async function readTop1(file: (typeof TOP1_FILES)[number]): Promise<StoredText[]> {
  const path = await dataFile(`comet-top1/base_knowledge_${file}.pkl`);
  const dialogues = (await readPickle(path)) as { utterance: string; knowledge: string }[][];
  return dialogues.flat().map(({ utterance, knowledge }): StoredText => {
    // The file's hash is pinned, and every one of its turns matches.
    const [, ...phrases] = TOP1_SENTENCES.exec(knowledge) as RegExpExecArray;
    return [utterance, byRelation((_, index) => [phrases[index].trim()])];
  });
}

export async function openFiveBeams(): Promise<KnowledgeSource> {
  const entries = await Promise.all([readFiveBeams("test"), readFiveBeams("dev")]);
  return tableSource("stored", entries.flat(), `It holds only RECCON-DD's dev and test turns. ${USE_A_GENERATOR}`);
}

export async function openTop1(): Promise<KnowledgeSource> {
  const entries = await Promise.all(TOP1_FILES.map(readTop1));
  return tableSource("top1", entries.flat(), `It holds only RECCON's turns. ${USE_A_GENERATOR}`);
}
