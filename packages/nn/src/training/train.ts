import { createRandom, KecError, type Random } from "@kec/core-graph";
import {
  compile,
  deviceHoldsArrays,
  type Host,
  type Placed,
  release,
  type Tensor,
  toHost,
  valueAndGradients,
} from "@kec/runtime";
import { createDropout, type Dropout, dropoutNoise } from "../layers/dropout.js";
import { createDeviceOptimiser } from "./device-optimiser.js";
import { createHostOptimiser } from "./host-optimiser.js";
import { createOptimiserState, type Optimiser, planUpdate } from "./optimiser.js";
import type { EpochReport, Position, RunFolder } from "./run-folder.js";
import { learningRateAt, requireFloat32, type TrainingSettings } from "./settings.js";

/** The state is saved as often as costs this share of the time, and at most once a second. */
const SAVING_SHARE = 0.01;
const [ORDER_STREAM, DROPOUT_STREAM] = [1, 2];

export interface Progress {
  /** What is being done, such as "epoch 2/10". */
  task: string;
  /** From 0 to 1, of the whole job. */
  done: number;
  loss?: number;
}

type BatchMaker<Batch> = () => Host<Batch> | Promise<Host<Batch>>;

export interface TrainingJob<Weights, Batch, Frozen = undefined> {
  /** Updated in place, at the latest by the end of each epoch. */
  weights: Host<Weights>;
  /** Weights that the loss reads but training leaves alone. */
  frozen?: Host<Frozen>;
  settings: TrainingSettings;
  loss(weights: Weights, batch: Batch, dropout: Dropout, frozen: Frozen): Tensor;
  /** An epoch's batches in order, each built on demand. They must depend on nothing but the arguments. */
  batches(random: Random, epoch: number): BatchMaker<Batch>[];
  /** A higher `score` is better. Other numbers go into the epoch's report. */
  validate(weights: Host<Weights>): Promise<{ score: number } & Record<string, number>>;
  /** Save or copy the weights here: they go on changing. */
  onBest(weights: Host<Weights>, report: EpochReport): Promise<void> | void;
  /** Multiplies the learning rate for the weight at a path. */
  learningRateScale?(path: string): number;
  /** With a folder, a killed run resumes, and ends with the weights that it would have had. */
  folder?: RunFolder;
  onEpoch?(report: EpochReport): Promise<void> | void;
  onProgress?(progress: Progress): void;
}

function isOver(history: EpochReport[], { epochs, patience }: TrainingSettings): boolean {
  const sinceBest = history.length - 1 - history.findLastIndex(({ best }) => best);
  return history.length >= epochs || (patience > 0 && sinceBest >= patience);
}

/** Minimises a loss with AdamW. Returns every epoch's report, those from before a resumption too. */
export async function train<Weights, Batch, Frozen = undefined>(
  job: TrainingJob<Weights, Batch, Frozen>,
): Promise<EpochReport[]> {
  requireFloat32();
  const { settings, folder } = job;
  if (folder?.finished) return folder.finished;
  const state = createOptimiserState(job.weights, settings);
  const at: Position = (await folder?.restore(state)) ?? {
    history: [],
    updates: 0,
    batches: 0,
    lossSum: 0,
    seconds: 0,
  };
  const createOptimiser = (await deviceHoldsArrays()) ? createDeviceOptimiser : createHostOptimiser;
  const optimiser: Optimiser<Weights, unknown> = await createOptimiser<Weights>(state, settings.clipNorm);
  const differentiate = compile(
    ({ weights, batch, noise }: { weights: Weights; batch: Batch; noise: Tensor }, frozen: Frozen) => {
      const loss = (trained: Weights): Tensor => job.loss(trained, batch, createDropout(noise), frozen);
      const { value, gradients } = valueAndGradients(loss, weights);
      return { value, gradients: optimiser.collect(gradients) };
    },
    job.frozen,
  );
  let nextSave = performance.now() + 1000;

  async function saveIfDue(): Promise<void> {
    const started = performance.now();
    if (!folder || started < nextSave) return;
    await optimiser.copyBack(["weights", "mean", "square", "average"]);
    await folder.save(state, at);
    nextSave = started + Math.max(1000, (performance.now() - started) / SAVING_SHARE);
  }

  async function update(group: BatchMaker<Batch>[], epoch: number, done: number): Promise<void> {
    for (const makeBatch of group) {
      const noise = dropoutNoise(createRandom(settings.seed, DROPOUT_STREAM, epoch, at.batches++));
      const batch = (await makeBatch()) as Placed<Batch>;
      const { value, gradients } = await differentiate.runOnDevice({ weights: optimiser.weights(), batch, noise });
      await optimiser.add(gradients);
      const [loss] = (await toHost<Tensor>(value)).data;
      release(value);
      if (!Number.isFinite(loss)) {
        throw new KecError(
          "DIVERGED",
          `Epoch ${epoch}, batch ${at.batches}: the loss is ${loss}. Lower the learning rate.`,
        );
      }
      at.lossSum += loss;
    }
    const rate = learningRateAt(settings, done);
    const rateAt = (path: string): number => rate * (job.learningRateScale?.(path) ?? 1);
    await optimiser.apply({ batches: group.length, ...planUpdate(state.weights, settings, ++at.updates, rateAt) });
  }

  async function runEpoch(epoch: number): Promise<void> {
    const started = performance.now() - 1000 * at.seconds;
    const batches = job.batches(createRandom(settings.seed, ORDER_STREAM, epoch), epoch);
    const shareAfter = (count: number): number => (epoch - 1 + count / batches.length) / settings.epochs;
    while (at.batches < batches.length) {
      const group = batches.slice(at.batches, at.batches + settings.accumulate);
      await update(group, epoch, shareAfter(at.batches + group.length / 2));
      at.seconds = (performance.now() - started) / 1000;
      await saveIfDue();
      job.onProgress?.({
        task: `epoch ${epoch}/${settings.epochs}`,
        done: shareAfter(at.batches),
        loss: at.lossSum / at.batches,
      });
    }
    await optimiser.copyBack(["weights", "average"]);
    const candidate = state.average ?? state.weights;
    const metrics = await job.validate(candidate);
    const best = at.history.every(({ score }) => metrics.score > score);
    const report: EpochReport = {
      epoch,
      loss: at.lossSum / at.batches,
      ...metrics,
      best,
      seconds: (performance.now() - started) / 1000,
    };
    if (best) await job.onBest(candidate, report);
    Object.assign(at, { history: [...at.history, report], batches: 0, lossSum: 0, seconds: 0 });
    await job.onEpoch?.(report);
  }

  try {
    while (!isOver(at.history, settings)) await runEpoch(at.history.length + 1);
  } finally {
    await optimiser.dispose();
    await differentiate.dispose();
  }
  await folder?.finish(at.history);
  return at.history;
}
