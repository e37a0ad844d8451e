import { readFile } from "node:fs/promises";
import { dataFile } from "@kec/assets";
import { parseEmotion, type Turn } from "@kec/core-graph";
import type { LabelledConversation } from "./labelled.js";

/**
 * Emotion-Cause-in-Friends, whose pairs are (emotion, cause). Causes that come after their emotion are dropped.
 *
 *     18 2
 *     (2,1),(2,2)
 *     1 | Monica | neutral | I passed . | Friends_S1E4: 00:00:03.420 - 00:00:04.382
 *     2 | Phoebe | joy | Great ! | Friends_S1E4: 00:00:04.382 - 00:00:05.298
 */
export function parseEcf(content: string, file: string): LabelledConversation[] {
  return content
    .trim()
    .split(/\n(?=\d+ \d+\s*$)/m)
    .map((block) => {
      const [header, pairLine, ...lines] = block.split("\n");
      const id = `ecf_${header.split(" ")[0]}`;
      const pairs = Array.from(pairLine.matchAll(/(\d+),(\d+)/g), (match) => match.slice(1).map(Number));
      const turns = lines.map((line, index): Turn => {
        const [, speaker, label, text] = line.split(" | ");
        const emotion = parseEmotion(label, `${file}, dialogue ${id}`);
        if (emotion === "neutral") return { speaker, text, emotion };
        const own = pairs.filter(([target, cause]) => target === index + 1 && cause <= target);
        return { speaker, text, emotion, causes: [...new Set(own.map(([, cause]) => cause))] };
      });
      return { id, turns, exhaustive: true };
    });
}

export async function loadEcf(file: string): Promise<LabelledConversation[]> {
  return parseEcf(await readFile(await dataFile(file), "utf8"), file);
}
