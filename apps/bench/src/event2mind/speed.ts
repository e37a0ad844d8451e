// Times training and decoding of the bundled English model beside peers/event2mind.py.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createRandom, KecError, shuffled } from "@kec/core-graph";
import {
  bundledModel,
  createGenerator,
  DIMENSIONS,
  type Dimension,
  type Example,
  type Generated,
  groupByEvent,
  instances,
  loadEventCorpus,
  loadSeq2Seq,
  type Seq2Seq,
  saveSeq2Seq,
  seq2SeqLoss,
  trainSeq2Seq,
} from "@kec/event2mind";
import { benchFolder } from "../folders.js";

/** Each side keeps its fastest round, so neither pays for warming up. */
const ROUNDS = 4;
const BATCHES = 25;
const LEARNING_RATE = 0.001;

export interface Timing {
  name: string;
  unit: string;
  ours: number;
  peer: number;
  peerName: string;
  /** Above 1, we are faster. */
  ratio: number;
}

interface Job {
  examples: Example<Dimension>[];
  /** One example for each instance, as the paper batches them. */
  instances: Example<Dimension>[];
  events: (readonly string[])[];
}

interface PeerReport extends Record<"loss" | "decoding" | "training" | "byInstance", number> {
  version: string;
  answers: Record<Dimension, string[][]>;
}

async function makeJob(): Promise<Job> {
  const train = instances(await loadEventCorpus("en", "train"));
  const sample = <T>(items: T[]): T[] => shuffled(items, createRandom(1)).slice(0, 64 * BATCHES);
  return {
    examples: sample(groupByEvent(train)),
    instances: sample(train).flatMap((instance) => groupByEvent([instance])),
    events: groupByEvent(instances(await loadEventCorpus("en", "dev"))).map(({ source }) => source),
  };
}

async function runPeer(python: string, model: Seq2Seq, job: Job): Promise<PeerReport> {
  const folder = await mkdtemp(join(tmpdir(), "kec-event2mind-"));
  try {
    await saveSeq2Seq(folder, model);
    const threads = Number(process.env.KEC_THREADS ?? availableParallelism());
    await writeFile(
      join(folder, "job.json"),
      JSON.stringify({ ...job, threads, rounds: ROUNDS, learningRate: LEARNING_RATE }),
    );
    const { stdout } = await promisify(execFile)(python, [benchFolder("peers/event2mind.py"), folder], {
      maxBuffer: 2 ** 26,
    });
    return JSON.parse(stdout);
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function timeDecoding(
  model: Seq2Seq<Dimension>,
  events: Job["events"],
): Promise<[number, Record<Dimension, Generated[]>[]]> {
  const generator = createGenerator(model);
  const seconds: number[] = [];
  let answers: Record<Dimension, Generated[]>[] = [];
  while (seconds.length < ROUNDS) {
    const started = performance.now();
    answers = await generator.generate(events);
    seconds.push((performance.now() - started) / 1000);
  }
  await generator.dispose();
  return [Math.min(...seconds), answers];
}

async function timeTraining(model: Seq2Seq<Dimension>, examples: Job["examples"]): Promise<number> {
  const history = await trainSeq2Seq(model, examples, {
    settings: { epochs: ROUNDS, learningRate: LEARNING_RATE },
    averageOverTokens: true,
    validate: async () => ({ score: 0 }),
    onBest: () => {},
  });
  return Math.min(...history.map(({ seconds }) => seconds));
}

/** The searches may differ in their last answers: only ours refills a beam whose answer has ended. */
function checkAgreement(peer: PeerReport, loss: number, answers: Record<Dimension, Generated[]>[]): void {
  const same = DIMENSIONS.flatMap((dimension) =>
    answers.map((own, at) => own[dimension][0].tokens.join(" ") === peer.answers[dimension][at][0]),
  );
  const share = same.filter(Boolean).length / same.length;
  if (Math.abs(loss - peer.loss) < 1e-3 && share > 0.99) return;
  throw new KecError(
    "PEER_DIFFERS",
    `PyTorch ran another model: its loss is ${peer.loss} against ${loss}, and ${share} of the best answers agree.`,
  );
}

export async function timeEvent2Mind(python: string): Promise<Timing[]> {
  const [model, job] = [await loadSeq2Seq(bundledModel("en"), DIMENSIONS), await makeJob()];
  const peer = await runPeer(python, model, job);
  const [decoding, answers] = await timeDecoding(model, job.events);
  checkAgreement(peer, await seq2SeqLoss(model, job.examples, { averageOverTokens: true }), answers);
  const training = await timeTraining(model, job.examples);
  const covered = job.examples.flatMap(({ targets }) => targets.xIntent).reduce((sum, { weight }) => sum + weight, 0);

  function timing(name: string, unit: string, ours: number, theirs: number, how: string): Timing {
    const peerName = `PyTorch ${peer.version}, ${how}`;
    return {
      name,
      unit,
      ours: Math.round(ours),
      peer: Math.round(theirs),
      peerName,
      ratio: Number((ours / theirs).toFixed(2)),
    };
  }

  return [
    timing("event2mind training", "instances/s", covered / training, covered / peer.training, "64 events a batch"),
    timing(
      "event2mind training, against the paper's batches",
      "instances/s",
      covered / training,
      job.instances.length / peer.byInstance,
      "64 instances a batch",
    ),
    timing(
      "event2mind beam decoding",
      "events/s",
      job.events.length / decoding,
      job.events.length / peer.decoding,
      "64 events a batch",
    ),
  ];
}
