import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { dataFile } from "@kec/assets";
import type { Emotion, Turn } from "@kec/core-graph";
import type { LabelledConversation } from "./labelled.js";

const LABELS: readonly Emotion[] = ["neutral", "anger", "disgust", "fear", "happiness", "sadness", "surprise"];

/** Two files, a dialogue a line: `Hi . __eou__ I won ! __eou__`, and `0 4`. Two speakers alternate. */
export function parseDailyDialog(dialogues: string, emotions: string, part: string): LabelledConversation[] {
  const labelLines = emotions.split("\n");
  return dialogues
    .trim()
    .split("\n")
    .map((line, row) => {
      const labels = labelLines[row].split(" ").map(Number);
      const turns = line
        .split("__eou__")
        .slice(0, -1)
        .map((text, index): Turn => ({ speaker: "AB"[index % 2], text: text.trim(), emotion: LABELS[labels[index]] }));
      return { id: `dd_${part}_${row + 1}`, turns };
    });
}

export async function loadDailyDialog(file: string): Promise<LabelledConversation[]> {
  const { strFromU8, unzipSync } = await import("fflate");
  const part = basename(file, ".zip");
  const entries = unzipSync(await readFile(await dataFile(file)));
  return parseDailyDialog(
    strFromU8(entries[`${part}/dialogues_${part}.txt`]),
    strFromU8(entries[`${part}/dialogues_emotion_${part}.txt`]),
    part,
  );
}
