import { createExplainer, loadModel, type Model } from "@kec/causes";
import type { Conversation, Explanation } from "@kec/core-graph";
import { labelledPairs, previousTurnRule, scorePairs } from "@kec/reccon-data";
import { type Contest, kecSide, type Runner, roundCount, type Setting, timed } from "../contest.js";
import { compareNumbers, flopsPerRow } from "../figures.js";
import { openPaperModel, type PaperJob, pytorchSide } from "../paper-model.js";
import { type Dialogue, turnCount, typicalGroups } from "../samples.js";

const SAME_POS_F1 = 0.2;

/** Of every candidate of every emotional turn, by target and then source. */
function probabilities({ turns }: Explanation): number[] {
  return turns.flatMap(({ causes }) =>
    causes.toSorted((a, b) => a.turn - b.turn).map(({ probability }) => probability),
  );
}

async function startExplaining(model: Model, rounds: Conversation[][], threshold?: number): Promise<Runner> {
  // Each distinct sequence that the tokenizer makes is encoded once.
  const { tokenizer } = model.encoder;
  const seen = new Set<string>();
  let rows = 0;
  function counted(ids: number[]): number[] {
    if (!seen.has(ids.join())) rows += ids.length;
    seen.add(ids.join());
    return ids;
  }
  model.encoder.tokenizer = {
    ...tokenizer,
    encode: (text) => counted(tokenizer.encode(text)),
    encodePhrases: (phrases) => counted(tokenizer.encodePhrases(phrases)),
  };
  const explainer = await createExplainer({ model, threshold });
  return async (round) => {
    rows = 0;
    const explanations: Explanation[] = [];
    const { seconds } = await timed(async () => {
      for await (const explanation of explainer.explainAll(rounds[round])) explanations.push(explanation);
    });
    return { seconds, rows, answer: explanations.flatMap(probabilities) };
  };
}

export async function startPredicting({ model, rounds }: PaperJob): Promise<Runner> {
  return startExplaining(await loadModel(model), rounds, 0);
}

export async function startMini({ rounds }: PaperJob): Promise<Runner> {
  const unlabelled = rounds.map((round) =>
    round.map(({ id, turns }) => ({ id, turns: turns.map(({ speaker, text }) => ({ speaker, text })) })),
  );
  return startExplaining(await loadModel(), unlabelled);
}

function posF1(dialogues: Dialogue[], answer: number[], threshold: number): number {
  const pairs = dialogues.flatMap((dialogue, index) =>
    labelledPairs(dialogue, "all-pairs")
      .filter(({ target }) => dialogue.turns[target].emotion !== "neutral")
      .map(({ target, source }) => `${index} ${target} ${source}`),
  );
  const found = new Set(pairs.filter((_, at) => answer[at] >= threshold));
  return scorePairs(dialogues, "all-pairs", (index, target, source) => found.has(`${index} ${target} ${source}`)).posF1;
}

/** Each round has other dialogues, because kec remembers the texts that it has encoded. */
export async function predictContest(setting: Setting): Promise<Contest> {
  const { model, files, weights } = await openPaperModel(setting);
  const [warmUp] = await typicalGroups("dev", 1, 1);
  const counted = await typicalGroups("test", setting.quick ? 12 : 44, roundCount(setting));
  const [dialogues, { threshold }] = [counted.flat(), model.causeCalibration];
  const flops = flopsPerRow(model.encoder.weights.layers);
  return {
    job: { ...files, rounds: [warmUp, ...counted] },
    amounts: counted.map(turnCount),
    sample: `${counted.length} rounds of ${counted[0].length} RECCON test dialogues, ${turnCount(dialogues)} turns in all; ${weights}`,
    sides: {
      int8: kecSide("predict", "int8", flops),
      float32: kecSide("predict", "float32", flops),
      mini: kecSide("mini", "float32", flopsPerRow((await loadModel()).encoder.weights.layers)),
      authors: pytorchSide("predict", "authors", "authors' batching", flops),
      tidy: pytorchSide("predict", "tidy", "sorted, de-duplicated batches", flops),
    },
    compare(ours: number[], peer: number[], exact: boolean) {
      const scores = { posF1: posF1(dialogues, ours, threshold), peerPosF1: posF1(dialogues, peer, threshold) };
      return {
        ...compareNumbers(ours, peer, exact),
        pairs: ours.length,
        decidedOtherwise: ours.filter((value, at) => value >= threshold !== peer[at] >= threshold).length,
        ...scores,
        rulePosF1: scorePairs(dialogues, "all-pairs", previousTurnRule(dialogues)).posF1,
        sameScore: Math.abs(scores.posF1 - scores.peerPosF1) <= SAME_POS_F1,
      };
    },
  };
}

export async function startUpContest(setting: Setting): Promise<Contest> {
  const { files, weights } = await openPaperModel(setting);
  const [dialogue] = await typicalGroups("test", 1, 1);
  const rounds = roundCount(setting);
  return {
    job: { ...files, rounds: Array(1 + rounds).fill(dialogue) },
    amounts: Array(rounds).fill(1),
    sample: `${rounds} starts, each for one dialogue of ${turnCount(dialogue)} turns; ${weights}`,
    cold: true,
    sides: { float32: kecSide("predict", "float32"), tidy: pytorchSide("predict", "tidy", "with transformers") },
    compare: compareNumbers,
  };
}
