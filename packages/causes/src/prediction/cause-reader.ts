import { batchGraphs, batchPairs, type GraphBatch, type NetworkWeights, type Pair, type PairBatch } from "@kec/dagnet";
import { NO_DROPOUT } from "@kec/nn";
import { compile, floats, type NdArray, type Tensor } from "@kec/runtime";
import { type GraphTurn, graphNode, type LinkedTurn, pairOf, type Span } from "../graph/turns.js";
import { type Model, networkOf, type Scaling, standardise } from "../model/model.js";
import { createTextTable, rowAt, stackRows } from "../text/table.js";
import type { Vectors } from "./vectors.js";

/** A turn that has been through the network, with all that later turns need of it. */
export interface EncodedTurn extends GraphTurn {
  encoded: Float32Array;
  /** Its state in each layer. */
  states: Float32Array[];
}

export interface CauseReader {
  /** Continues each dialogue, after its `past`, with its `turns`. */
  encode(
    dialogues: readonly { past: readonly EncodedTurn[]; turns: readonly LinkedTurn[] }[],
  ): Promise<EncodedTurn[][]>;
  /** For each span's own turns, the logit that the turn at each distance causes it. Distance 0 is the turn itself. */
  logits(spans: readonly Span<EncodedTurn>[]): Promise<Float32Array[][]>;
  dispose(): Promise<void>;
}

/** Keeps the scorer's activations small, however long the look-back. */
const PAIRS_PER_RUN = 8192;

export function createCauseReader(model: Model, vectors: Vectors): CauseReader {
  const { network: config, lookBack } = model.architecture;
  const network = networkOf(model);
  const encoder = compile(
    ({ texts, graph }: { texts: Tensor; graph: GraphBatch }, fixed: { weights: NetworkWeights; scaling: Scaling }) =>
      network.encode(fixed.weights, standardise(fixed.scaling, texts), graph, NO_DROPOUT),
    { weights: model.network, scaling: model.scaling },
  );
  const scorer = compile(
    ({ turns, pairs }: { turns: Tensor; pairs: PairBatch }, weights: Pick<NetworkWeights, "scorer">) =>
      network.score(weights, turns, pairs, NO_DROPOUT),
    { scorer: model.network.scorer },
  );

  function earlierStates(pasts: (readonly EncodedTurn[])[], layer: number): NdArray {
    const data = new Float32Array(pasts.length * config.window * config.width);
    for (const [dialogue, past] of pasts.entries()) {
      for (const [back, { states }] of past.slice(-config.window).reverse().entries()) {
        data.set(states[layer], (dialogue * config.window + back) * config.width);
      }
    }
    return floats(data, [pasts.length, config.window, config.width], ["dialogues"]);
  }

  return {
    async encode(dialogues) {
      const table = createTextTable();
      const graph = batchGraphs(
        dialogues.map(({ turns }) => turns.map((turn) => graphNode(turn, table))),
        config.window,
      );
      const earlier = Array.from({ length: config.layers }, (_, layer) =>
        earlierStates(
          dialogues.map(({ past }) => past),
          layer,
        ),
      );
      const result = await encoder.run({
        texts: stackRows(await vectors.of(table.texts), "texts"),
        graph: { ...graph, earlier },
      });
      return dialogues.map(({ turns }, dialogue) =>
        turns.map(({ selfKnowledge, neighbours, ...turn }, at) => {
          const row = at * dialogues.length + dialogue;
          return {
            ...turn,
            encoded: rowAt(result.turns, row),
            states: result.layers.map((layer) => rowAt(layer, row)),
          };
        }),
      );
    },

    async logits(spans) {
      const rows: Float32Array[] = [];
      const pairs: Pair[] = [];
      const ranges = spans.map(({ turns, from }) => {
        const first = rows.length;
        for (const { encoded } of turns) rows.push(encoded);
        return turns.slice(from).map(({ emotion }, at) => {
          const [target, start] = [from + at, pairs.length];
          // A model that is not told the emotions must not be helped by them either.
          const candidates = emotion === "neutral" && config.emotionWidth > 0 ? 0 : Math.min(lookBack, target) + 1;
          for (let distance = 0; distance < candidates; distance++)
            pairs.push(pairOf(turns, target - distance, target, (index) => first + index));
          return [start, pairs.length];
        });
      });
      const turns = stackRows(rows, "rows");
      const logits = new Float32Array(pairs.length);
      for (let start = 0; start < pairs.length; start += PAIRS_PER_RUN) {
        logits.set(
          (await scorer.run({ turns, pairs: batchPairs(pairs.slice(start, start + PAIRS_PER_RUN)) })).data,
          start,
        );
      }
      return ranges.map((ofSpan) => ofSpan.map(([start, end]) => logits.slice(start, end)));
    },

    async dispose() {
      await Promise.all([encoder.dispose(), scorer.dispose()]);
    },
  };
}
