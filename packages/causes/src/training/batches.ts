import { chunks, EMOTIONS, type Emotion, type Random, shuffled } from "@kec/core-graph";
import { batchGraphs, batchPairs, type GraphBatch, type PairBatch } from "@kec/dagnet";
import { batchContexts, type ContextBatch, contextOf } from "@kec/emotions";
import { floats, type Host, ints, type Tensor } from "@kec/runtime";
import { graphNode, pairOf } from "../graph/turns.js";
import type { TextTable } from "../text/table.js";
import { type CauseTypeTask, causeTypeTask } from "./cause-types.js";
import { type Example, knowledgeTexts } from "./examples.js";

/** Examples are sorted by length within pools of this many batches: little padding, and new company every epoch. */
const BATCHES_PER_POOL = 16;

export interface CauseTask {
  graph: GraphBatch;
  pairs: PairBatch;
  labels: Tensor;
  types: CauseTypeTask;
}

export interface EmotionTask {
  contexts: ContextBatch;
  labels: Tensor;
}

/** Cuts a batch wherever it would pass `mostTokens`. One conversation is never cut. */
function withinTokens(batch: Example[], mostTokens: number): Example[][] {
  const parts: Example[][] = [];
  let room = 0;
  for (const example of batch) {
    const turns = example.turns.map(({ tokens, passage }) => passage?.at(-1)?.tokens ?? tokens);
    const tokens = [...turns, ...knowledgeTexts([example])].reduce((sum, { length }) => sum + length, 0);
    if (tokens > room) {
      parts.push([]);
      room = mostTokens;
    }
    parts[parts.length - 1].push(example);
    room -= tokens;
  }
  return parts;
}

/** Examples with and without a graph go in separate batches. */
export function drawBatches(
  examples: readonly Example[],
  batchSize: number,
  mostTokens: number,
  random: Random,
): Example[][] {
  const groups = [examples.filter(({ graph }) => graph), examples.filter(({ graph }) => !graph)];
  const pools = groups.flatMap((group) => chunks(shuffled(group, random), batchSize * BATCHES_PER_POOL));
  const byLength = (pool: Example[]): Example[] => pool.sort((a, b) => a.turns.length - b.turns.length);
  const batches = pools.flatMap((pool) => chunks(byLength(pool), batchSize));
  return shuffled(
    batches.flatMap((batch) => withinTokens(batch, mostTokens)),
    random,
  );
}

export function causeTask(examples: readonly Example[], table: TextTable, window: number): Host<CauseTask> | undefined {
  const graphs = examples.flatMap(({ graph }) => graph ?? []);
  if (graphs.length === 0) return undefined;
  const pairs = graphs.flatMap(({ turns, pairs }, dialogue) =>
    pairs.map(({ source, target, label }) => ({
      ...pairOf(turns, source, target, (turn) => turn * graphs.length + dialogue),
      label,
    })),
  );
  return {
    graph: batchGraphs(
      graphs.map(({ turns }) => turns.map((turn) => graphNode(turn, table))),
      window,
    ),
    pairs: batchPairs(pairs),
    labels: floats(
      pairs.map(({ label }) => Number(label)),
      [pairs.length],
      ["pairs"],
    ),
    types: causeTypeTask(pairs),
  };
}

export function goldEmotions(examples: readonly Example[]): Emotion[] {
  return examples.flatMap(({ conversation, labelled }) =>
    labelled.map((at) => conversation.turns[at].emotion as Emotion),
  );
}

export function emotionTask(examples: readonly Example[], table: TextTable): Host<EmotionTask> {
  const contexts = batchContexts(
    examples.flatMap(({ turns, labelled }) =>
      labelled.map((at) => contextOf(turns, at, ({ tokens }) => table.rowOf(tokens))),
    ),
  );
  const labels = goldEmotions(examples).map((emotion) => EMOTIONS.indexOf(emotion));
  return { contexts, labels: ints(labels, [labels.length], contexts.turns.axes) };
}
