// Entail (Poria et al., 2021) reads each pair as one text: emotion, target, candidate and history. Adapted (Turcan et
// al., 2021) also reads the reactions that COMET expects to the target and to the candidate.
import { type CauseCalibration, calibrateCauses, causeProbability } from "@kec/causes";
import { openKnowledgeSource } from "@kec/comet-client";
import { chunks, createRandom, type Random, shuffled } from "@kec/core-graph";
import { causeLoss } from "@kec/dagnet";
import {
  type Dropout,
  fillWeights,
  initLinear,
  type Linear,
  linear,
  NO_DROPOUT,
  openRunFolder,
  randomInitialiser,
  readWeights,
  TRAINING_SETTINGS,
  train,
  writeSafetensors,
} from "@kec/nn";
import {
  type IsCause,
  type LabelledConversation,
  type LabelledPair,
  labelledPairs,
  scorePairs,
} from "@kec/reccon-data";
import { compile, floats, type Host, namedArrays, type Tensor, tf } from "@kec/runtime";
import {
  type Encoder,
  type EncoderConfig,
  type EncoderWeights,
  encodePacked,
  loadEncoder,
  meanPool,
  type PackedTexts,
  packTexts,
} from "@kec/transformer";
import { bestEpoch, type Job, type Outcome, pairKey } from "../job.js";
import type { PairClassifier } from "../scales.js";

const BATCH = 16;
/** Pairs are sorted by length within pools of this many batches, since a row's attention costs as much as its longest. */
const BATCHES_PER_POOL = 32;

interface PairText extends LabelledPair {
  conversation: number;
  tokens: number[];
}

type Judged = PairText & { logit: number };

interface Weights {
  encoder: EncoderWeights;
  output: Linear;
}

/** Only emotional turns are targets. */
async function pairTexts(
  conversations: LabelledConversation[],
  { tokenizer }: Encoder,
  { adapted, historyTurns = Number.POSITIVE_INFINITY }: PairClassifier & { adapted: boolean },
): Promise<PairText[]> {
  const source = await openKnowledgeSource(adapted ? "top1" : "none");
  const pairs: PairText[] = [];
  for (const [conversation, dialogue] of conversations.entries()) {
    const texts = dialogue.turns.map(({ text }) => text);
    const informed = (await source.generate(texts)).map(({ xReact, oReact }, at) =>
      adapted ? `${texts[at]} I feel ${xReact[0]}. Others feel ${oReact[0]}.` : texts[at],
    );
    for (const pair of labelledPairs(dialogue, "all-pairs")) {
      const { emotion = "neutral" } = dialogue.turns[pair.target];
      if (emotion === "neutral") continue;
      const history = texts.slice(0, pair.target + 1).slice(-historyTurns);
      const parts = [emotion, informed[pair.target], informed[pair.source], history.join(" ")];
      pairs.push({ ...pair, conversation, tokens: tokenizer.encodePhrases(parts) });
    }
  }
  await source.dispose();
  return pairs;
}

function logitsOf(weights: Weights, config: EncoderConfig, texts: PackedTexts, dropout: Dropout): Tensor {
  const vectors = meanPool(encodePacked(weights.encoder, config, texts, dropout), texts);
  return tf.reshape(linear(weights.output, vectors), [-1]);
}

function pack(pairs: PairText[], config: EncoderConfig): Host<PackedTexts> {
  return packTexts(
    pairs.map(({ tokens }) => tokens),
    config,
  );
}

function byLength(pairs: PairText[]): PairText[] {
  return pairs.toSorted((a, b) => a.tokens.length - b.tokens.length);
}

async function judge(config: EncoderConfig, weights: Host<Weights>, pairs: PairText[]): Promise<Judged[]> {
  const program = compile((texts: PackedTexts, fixed: Weights) => logitsOf(fixed, config, texts, NO_DROPOUT), weights);
  const judged: Judged[] = [];
  for (const batch of chunks(byLength(pairs), BATCH)) {
    const logits = await program.run(pack(batch, config));
    judged.push(...batch.map((pair, at) => ({ ...pair, logit: logits.data[at] })));
  }
  await program.dispose();
  return judged;
}

function drawBatches(pairs: PairText[], negativeShare: number, random: Random): PairText[][] {
  const drawn = pairs.filter(({ label }) => label || random() < negativeShare);
  const pools = chunks(shuffled(drawn, random), BATCH * BATCHES_PER_POOL);
  return shuffled(
    pools.flatMap((pool) => chunks(byLength(pool), BATCH)),
    random,
  );
}

function decide(judged: Judged[], calibration: CauseCalibration): IsCause {
  const causes = judged.filter(({ logit }) => causeProbability(calibration, logit) >= calibration.threshold);
  const found = new Set(causes.map(({ conversation, target, source }) => pairKey(conversation, target, source)));
  return (...pair) => found.has(pairKey(...pair));
}

export async function runEntail({ data, scale, seed, work, onProgress }: Job, adapted: boolean): Promise<Outcome> {
  const config = { ...scale.pairClassifier, adapted };
  const encoder = await loadEncoder(config.encoder);
  const settings = TRAINING_SETTINGS.parse({ ...config.training, seed });
  const [trainPairs, devPairs, testPairs] = await Promise.all(
    [data.train, data.dev, data.test].map((part) => pairTexts(part, encoder, config)),
  );
  const output = initLinear(randomInitialiser(createRandom(seed)), encoder.config.width, 1);
  const weights: Host<Weights> = { encoder: encoder.weights, output };
  const bestFile = `${work}/best.safetensors`;

  const history = await train<Weights, { texts: PackedTexts; labels: Tensor }>({
    ...{ weights, settings, onProgress },
    folder: await openRunFolder(work, [config, seed, data.train]),
    loss: (trained, { texts, labels }, dropout) => causeLoss(logitsOf(trained, encoder.config, texts, dropout), labels),
    batches: (random) =>
      drawBatches(trainPairs, config.negativeShare ?? 1, random).map((batch) => () => ({
        texts: pack(batch, encoder.config),
        labels: floats(
          batch.map(({ label }) => Number(label)),
          [batch.length],
          ["texts"],
        ),
      })),
    async validate(candidate) {
      const judged = await judge(encoder.config, candidate, devPairs);
      const calibration = calibrateCauses(judged);
      const { posF1, macroF1 } = scorePairs(data.dev, "all-pairs", decide(judged, calibration));
      return { ...calibration, posF1, macroF1, score: macroF1 };
    },
    onBest: (best) => writeSafetensors(bestFile, namedArrays(best)),
  });
  const dev = bestEpoch(history);
  const calibration = { slope: Number(dev.slope), intercept: Number(dev.intercept), threshold: Number(dev.threshold) };
  const best = fillWeights(weights, await readWeights(bestFile), bestFile);
  return {
    config,
    encoder: config.encoder,
    tuned: true,
    history,
    isCause: decide(await judge(encoder.config, best, testPairs), calibration),
  };
}
