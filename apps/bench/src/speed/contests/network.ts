// The DAG network and pair scorer alone, forward and backward, from seeded vectors in place of the encoder's.
import { join } from "node:path";
import { createRandom, EMOTIONS, type Emotion, interactionGraph } from "@kec/core-graph";
import {
  batchGraphs,
  batchPairs,
  causeLoss,
  createNetwork,
  type GraphBatch,
  type GraphNode,
  type NetworkWeights,
  type PairBatch,
} from "@kec/dagnet";
import { fillWeights, NO_DROPOUT, randomInitialiser, readWeights, SHAPES_ONLY, writeSafetensors } from "@kec/nn";
import { labelledPairs } from "@kec/reccon-data";
import { compile, floats, type Host, type NdArray, namedArrays, type Tensor, valueAndGradients } from "@kec/runtime";
import { type Contest, kecSide, type Runner, roundCount, type Setting, timed } from "../contest.js";
import { compareNumbers, flopsPerRow, fullGroups, sum } from "../figures.js";
import { BATCH, openPaperModel, type PaperJob, pytorchSide } from "../paper-model.js";
import { type Dialogue, turnCount, typicalGroups } from "../samples.js";

interface NetworkJob extends PaperJob {
  vectors: string;
  encoderWidth: number;
}

interface Batch {
  graph: GraphBatch;
  pairs: PairBatch;
  labels: Tensor;
}

const VECTORS = 64;

/** Each text has the vector that its length picks, which the peer can work out too. */
function rowOf(text: string): number {
  return Buffer.byteLength(text) % VECTORS;
}

function nodesOf({ turns, knowledge, edges }: Dialogue, window: number): GraphNode[] {
  return interactionGraph(turns, window).map((neighbours, target) => {
    const onEdge = (distance: number): number => rowOf(knowledge[edges[target][distance]].join(""));
    return {
      text: rowOf(turns[target].text),
      emotion: turns[target].emotion as Emotion,
      selfKnowledge: onEdge(0),
      neighbours: neighbours.map(({ relation }, back) => ({ relation, knowledge: onEdge(back + 1) })),
    };
  });
}

function collate(dialogues: Dialogue[], window: number): Host<Batch> {
  const pairs = dialogues.flatMap((dialogue, at) =>
    labelledPairs(dialogue, "all-pairs").map(({ source, target, label }) => ({
      source: source * dialogues.length + at,
      target: target * dialogues.length + at,
      distance: target - source,
      sameSpeaker: dialogue.turns[source].speaker === dialogue.turns[target].speaker,
      sourceEmotion: dialogue.turns[source].emotion as Emotion,
      targetEmotion: dialogue.turns[target].emotion as Emotion,
      label: Number(label),
    })),
  );
  const labels = pairs.map(({ label }) => label);
  const nodes = dialogues.map((dialogue) => nodesOf(dialogue, window));
  return {
    graph: batchGraphs(nodes, window),
    pairs: batchPairs(pairs),
    labels: floats(labels, [labels.length], ["pairs"]),
  };
}

function norm({ data }: NdArray): number {
  return Math.sqrt((data as Float32Array).reduce((total, value) => total + value * value, 0));
}

/** Answers with each batch's loss, and the size of a gradient that has come back through every layer. */
export async function startNetwork(job: NetworkJob): Promise<Runner> {
  const network = createNetwork(job.network);
  const shaped = (rows: number): NdArray => SHAPES_ONLY.constant([rows, job.encoderWidth], 0);
  const shapes = { weights: network.init(SHAPES_ONLY, shaped(EMOTIONS.length)), vectors: shaped(VECTORS) };
  const { weights, vectors } = fillWeights(shapes, await readWeights(job.vectors), job.vectors);
  const program = compile(
    ({ at, batch }: { at: NetworkWeights; batch: Batch }, texts: Tensor) =>
      valueAndGradients((trained) => {
        const { turns } = network.encode(trained, texts, batch.graph, NO_DROPOUT);
        return causeLoss(network.score(trained, turns, batch.pairs, NO_DROPOUT), batch.labels);
      }, at),
    vectors,
  );
  return async (round) => {
    const batches = fullGroups(job.rounds[round], BATCH).map((dialogues) => collate(dialogues, job.network.window));
    const answer: number[] = [];
    const { seconds } = await timed(async () => {
      for (const batch of batches) {
        const { value, gradients } = await program.run({ at: weights, batch });
        answer.push(value.data[0], norm(gradients.turn.weight));
      }
    });
    return { seconds, rows: sum(batches.map(({ graph }) => graph.texts.data.length)), answer };
  };
}

export async function networkContest(setting: Setting): Promise<Contest> {
  const { model, files, weights } = await openPaperModel(setting);
  const [warmUp] = await typicalGroups("dev", BATCH, 1);
  const counted = await typicalGroups("train", (setting.quick ? 2 : 10) * BATCH, roundCount(setting));
  const encoderWidth = model.encoder.config.width;
  const job: NetworkJob = {
    ...files,
    rounds: [warmUp, ...counted],
    vectors: join(setting.scratch, "vectors.safetensors"),
    encoderWidth,
  };
  const vectors = randomInitialiser(createRandom(1)).normal([VECTORS, encoderWidth], 1);
  await writeSafetensors(job.vectors, namedArrays({ weights: model.network, vectors }));
  const flops = 3 * flopsPerRow(model.network);
  return {
    job,
    amounts: counted.map(({ length }) => length),
    sample: `${counted.length} rounds of ${counted[0].length} RECCON training dialogues, ${turnCount(counted.flat())} turns in all, ${BATCH} a batch; ${weights}`,
    sides: {
      float32: kecSide("network", "float32", flops),
      authors: pytorchSide("network", "authors", "attending as the authors do", flops),
      tidy: pytorchSide("network", "tidy", "attending only within the window", flops),
    },
    compare: compareNumbers,
  };
}
