import { openKnowledgeSource } from "@kec/comet-client";
import type { Split } from "@kec/reccon-data";
import { cometTurns } from "./data.js";
import { commonestAnswers, type HitRates, hitRates } from "./score.js";

export interface Evaluation {
  split: Split;
  turns: number;
  generator: HitRates;
  fixedList: HitRates;
}

export async function evaluateSource(name: string, split: Split): Promise<Evaluation> {
  const source = await openKnowledgeSource(name);
  try {
    const turns = await cometTurns(split);
    const commonest = commonestAnswers(await cometTurns("train"));
    return {
      split,
      turns: turns.length,
      generator: hitRates(turns, await source.generate(turns.map(({ text }) => text))),
      fixedList: hitRates(
        turns,
        turns.map(() => commonest),
      ),
    };
  } finally {
    await source.dispose();
  }
}
