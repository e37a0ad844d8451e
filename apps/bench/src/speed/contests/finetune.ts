import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { type Model, trainModel } from "@kec/causes";
import { type Contest, kecSide, type Runner, roundCount, type Setting } from "../contest.js";
import { flopsPerRow, sum } from "../figures.js";
import { BATCH, openPaperModel, type PaperJob, pytorchSide } from "../paper-model.js";
import { type Dialogue, turnCount, typicalGroups } from "../samples.js";

interface FinetuneJob extends PaperJob {
  out: string;
  neededTokens: number;
}

/** A round is an epoch of the paper's preset, timed up to its last update: validation is left out. */
export async function startFinetuning({ model, rounds, out, neededTokens }: FinetuneJob): Promise<Runner> {
  const signals = new EventEmitter();
  let updated = 0;
  function begin(): void {
    trainModel({
      ...{ train: rounds[1], dev: rounds[0], from: model, out },
      settings: { preset: "paper", network: { inputDropout: 0 }, training: { epochs: rounds.length, accumulate: 1 } },
      onProgress() {
        updated = performance.now();
      },
      async onEpoch({ loss }) {
        signals.emit("epoch", loss);
        await once(signals, "resume");
      },
    }).catch((error: unknown) => signals.emit("error", error));
  }
  return async (round) => {
    const started = performance.now();
    if (round === 0) begin();
    else signals.emit("resume");
    const answer = await once(signals, "epoch");
    return { seconds: (updated - started) / 1000, rows: neededTokens, answer };
  };
}

function countNeededTokens({ encoder: { tokenizer }, architecture }: Model, dialogues: Dialogue[]): number {
  const sequences = dialogues.flatMap(({ turns, knowledge, edges }) => [
    ...turns.map(({ text }) => tokenizer.encode(text)),
    ...edges.flatMap((row) =>
      row.slice(0, architecture.network.window + 1).map((text) => tokenizer.encodePhrases(knowledge[text])),
    ),
  ]);
  return sum([...new Map(sequences.map((ids) => [ids.join(), ids.length])).values()]);
}

/** The sides draw different dropout, so their losses cannot be compared; the other contests check the peer's model. */
export async function finetuneContest(setting: Setting): Promise<Contest> {
  const { model, files, weights } = await openPaperModel(setting);
  const [warmUp] = await typicalGroups("dev", 1, 1);
  const [dialogues] = await typicalGroups("train", setting.quick ? BATCH : 4 * BATCH, 1);
  const rounds = roundCount(setting);
  const flops = 3 * flopsPerRow(model.encoder.weights.layers);
  const job: FinetuneJob = {
    ...files,
    rounds: [warmUp, ...Array(rounds).fill(dialogues)],
    out: join(setting.scratch, "finetuned"),
    neededTokens: countNeededTokens(model, dialogues),
  };
  return {
    job,
    amounts: Array(rounds).fill(dialogues.length),
    sample: `${rounds} passes over ${dialogues.length} RECCON training dialogues (${turnCount(dialogues)} turns), an update for every ${BATCH}; ${weights}`,
    sides: {
      float32: kecSide("finetune", "float32", flops),
      authors: pytorchSide("finetune", "authors", "authors' batching", flops),
    },
  };
}
