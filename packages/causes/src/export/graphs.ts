// The model as three functions of plain arrays, for programs that lack this package's batching.
// T: the turns of one conversation, E: the encoder's width, W: the window, L: the look-back.
import { EMOTIONS } from "@kec/core-graph";
import type { NetworkWeights } from "@kec/dagnet";
import { CONTEXT_TURNS, emotionLogits, type RecogniserWeights } from "@kec/emotions";
import { NO_DROPOUT } from "@kec/nn";
import { floats, ints, type NdArray, pickColumns, type Tensor, tf, toOnnx, zeros } from "@kec/runtime";
import { type EncoderWeights, encodePacked, maxPool, meanPool } from "@kec/transformer";
import { adaptedEncoder, openerOf } from "../model/encoding.js";
import { type Model, networkOf, type Scaling, standardise } from "../model/model.js";

const PER_TURN: NdArray = ints([0], [1], ["turns"]);

function int(value: number): Tensor {
  return tf.scalar(value, "int32");
}

function float(condition: Tensor): Tensor {
  return tf.cast(condition, "float32");
}

function count(length: number): Tensor {
  return tf.range(0, length, 1, "int32");
}

/** For each turn and each distance from `nearest` to `farthest`, the turn that far back: all [T, distances]. */
function lookBack(
  speakers: Tensor,
  nearest: number,
  farthest: number,
): { sources: Tensor; exists: Tensor; sameSpeaker: Tensor } {
  const back = tf.sub(tf.expandDims(count(speakers.size), 1), tf.range(nearest, farthest + 1, 1, "int32"));
  const [sources, exists] = [tf.maximum(back, int(0)), float(tf.greaterEqual(back, int(0)))];
  const same = float(tf.equal(tf.gather(speakers, sources), tf.expandDims(speakers, 1)));
  return { sources, exists, sameSpeaker: tf.mul(same, exists) };
}

/** In rows of passages, each token's turn, and whether that is its row's last: both [texts, tokens]. */
function passageTurns(ids: Tensor, mask: Tensor, opener: number): { turns: Tensor; inLast: Tensor } {
  const places = count(ids.shape[1] as number);
  const opens = float(tf.equal(tf.mul(tf.add(ids, int(1)), mask), int(opener + 1)));
  const turns = tf.matMul(opens, float(tf.lessEqual(tf.expandDims(places, 1), places)));
  return { turns, inLast: tf.mul(tf.cast(tf.equal(turns, tf.max(turns, 1, true)), "int32"), mask) };
}

export function encoderGraph(model: Model): Uint8Array {
  const [encoder, opener] = [adaptedEncoder(model), openerOf(model)];
  const pool = model.architecture.pooling === "max" ? maxPool : meanPool;
  const grid = ints([0], [1, 1], ["texts", "tokens"]);
  return toOnnx(
    ({ input_ids, attention_mask }: Record<"input_ids" | "attention_mask", Tensor>, weights: EncoderWeights) => {
      const [texts, tokens] = input_ids.shape;
      const numbered = (mask: Tensor): Tensor =>
        tf.sub(tf.mul(tf.expandDims(tf.add(count(texts), int(1)), 1), mask), int(1));
      const passage = opener === undefined ? undefined : passageTurns(input_ids, attention_mask, opener);
      const owned = passage?.inLast ?? attention_mask;
      const packed = {
        ids: input_ids,
        positions: tf.mul(count(tokens), attention_mask),
        owners: numbered(owned),
        lengths: tf.sum(float(owned), 1),
        reading: passage && { passages: numbered(attention_mask), turns: passage.turns },
      };
      return { vectors: pool(encodePacked(weights, encoder.config, packed, NO_DROPOUT), packed) };
    },
    encoder.weights,
    { input_ids: grid, attention_mask: grid },
  );
}

export function emotionGraph({ encoder, recogniser, scaling, emotionCalibration }: Model): Uint8Array | undefined {
  const { temperature, offsets } = emotionCalibration;
  return (
    recogniser &&
    toOnnx(
      (
        { vectors, speakers }: Record<"vectors" | "speakers", Tensor>,
        fixed: { weights: RecogniserWeights; scaling: Scaling; offsets: Tensor },
      ) => {
        const { sources, exists, sameSpeaker } = lookBack(speakers, 1, CONTEXT_TURNS);
        const candidates = tf.stack([sameSpeaker, tf.sub(exists, sameSpeaker)], 1); // [T, 2, distances]
        const contexts = {
          turns: count(speakers.size),
          // Of equal values, argMax takes the first: the latest turn.
          context: pickColumns(sources, tf.argMax(candidates, 2)),
          present: tf.max(candidates, 2, true),
        };
        const logits = tf.div(
          emotionLogits(fixed.weights, standardise(fixed.scaling, vectors), contexts, NO_DROPOUT),
          temperature,
        );
        return { emotions: tf.argMax(tf.add(logits, fixed.offsets), 1), probabilities: tf.softmax(logits) };
      },
      { weights: recogniser, scaling, offsets: floats(offsets) },
      { vectors: zeros([1, encoder.config.width], ["turns"]), speakers: PER_TURN },
    )
  );
}

interface CauseInputs {
  vectors: Tensor; // [T, E]
  speakers: Tensor; // [T]
  emotions: Tensor; // [T]
  /** [T, 1 + W, E]: on the edge into each turn from each distance, 0 being the turn itself. */
  knowledge: Tensor;
}

function causeProbabilities(
  model: Model,
  { vectors, speakers, emotions, knowledge }: CauseInputs,
  { weights, scaling }: { weights: NetworkWeights; scaling: Scaling },
): Tensor {
  const { network: config, lookBack: farthest } = model.architecture;
  const network = networkOf(model);
  const [turns, width] = vectors.shape;
  const asDialogue = (tensor: Tensor): Tensor => tf.expandDims(tensor, 1);
  const neighbours = lookBack(speakers, 1, config.window);
  const edgeRows = count(turns * (1 + config.window));
  const [own, others] = tf.split(tf.reshape(edgeRows, [turns, 1, -1]), [1, config.window], 2);
  const texts = standardise(scaling, tf.concat([vectors, tf.reshape(knowledge, [-1, width])]));
  const graph = {
    texts: asDialogue(count(turns)),
    emotions: asDialogue(emotions),
    knowledgeTexts: tf.add(edgeRows, int(turns)),
    edges: {
      present: asDialogue(neighbours.exists),
      sameSpeaker: asDialogue(neighbours.sameSpeaker),
      knowledge: others,
      selfKnowledge: tf.reshape(own, [turns, 1]),
    },
  };
  const encoded = network.encode(weights, texts, graph, NO_DROPOUT).turns;

  const candidates = lookBack(speakers, 0, farthest); // [T, 1 + L]
  const flat = (tensor: Tensor): Tensor => tf.reshape(tf.broadcastTo(tensor, candidates.sources.shape), [-1]);
  const [sources, targets] = [flat(candidates.sources), flat(asDialogue(count(turns)))];
  const features = {
    distance: tf.sub(targets, sources),
    sameSpeaker: tf.cast(flat(candidates.sameSpeaker), "int32"),
    sourceEmotion: tf.gather(emotions, sources),
    targetEmotion: tf.gather(emotions, targets),
  };
  const logits = tf.reshape(network.score(weights, encoded, { sources, targets, features }, NO_DROPOUT), [turns, -1]);
  const { slope, intercept } = model.causeCalibration;
  const emotional = asDialogue(float(tf.notEqual(emotions, int(EMOTIONS.indexOf("neutral")))));
  return tf.mul(tf.sigmoid(tf.add(tf.mul(logits, slope), intercept)), tf.mul(candidates.exists, emotional));
}

export function causeGraph(model: Model): Uint8Array {
  const { width } = model.encoder.config;
  return toOnnx(
    (inputs: CauseInputs, fixed: { weights: NetworkWeights; scaling: Scaling }) => ({
      probabilities: causeProbabilities(model, inputs, fixed),
    }),
    { weights: model.network, scaling: model.scaling },
    {
      vectors: zeros([1, width], ["turns"]),
      speakers: PER_TURN,
      emotions: PER_TURN,
      knowledge: zeros([1, 1 + model.architecture.network.window, width], ["turns"]),
    },
  );
}
