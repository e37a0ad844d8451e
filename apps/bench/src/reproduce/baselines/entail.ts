// Entail (Poria et al., 2021) reads each pair as one text: emotion, target, candidate and history. Adapted (Turcan et
// al., 2021) also reads the reactions that COMET expects to the target and to the candidate.
import { type CauseCalibration, calibrateCauses, causeProbability } from "@kec/causes";
import { openKnowledgeSource } from "@kec/comet-client";
import { chunks, createRandom, shuffled } from "@kec/core-graph";
import { causeLoss } from "@kec/dagnet";
import {
  type Dropout,
  fillWeights,
  initLinear,
  type Linear,
  linear,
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
import { floats, type Host, namedArrays, type Tensor, tf } from "@kec/runtime";
import {
  createTextEncoder,
  type Encoder,
  type EncoderWeights,
  encodePacked,
  loadEncoder,
  meanPool,
  type PackedTexts,
  packTexts,
} from "@kec/transformer";
import { bestEpoch, type Job, type Outcome, pairKey } from "../job.js";

const BATCH = 16;

interface PairText extends LabelledPair {
  conversation: number;
  tokens: number[];
}

interface Weights {
  encoder: EncoderWeights;
  output: Linear;
}

/** Only emotional turns are targets. */
async function pairTexts(
  conversations: LabelledConversation[],
  { tokenizer }: Encoder,
  adapted: boolean,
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
      const parts = [emotion, informed[pair.target], informed[pair.source], texts.slice(0, pair.target + 1).join(" ")];
      pairs.push({ ...pair, conversation, tokens: tokenizer.encodePhrases(parts) });
    }
  }
  await source.dispose();
  return pairs;
}

async function judge(
  encoder: Encoder,
  weights: Host<Weights>,
  pairs: PairText[],
): Promise<(PairText & { logit: number })[]> {
  const textEncoder = createTextEncoder({ ...encoder, weights: weights.encoder }, "mean");
  const vectors = await textEncoder.encode(pairs.map(({ tokens }) => tokens)).finally(textEncoder.dispose);
  const { weight, bias } = weights.output;
  return pairs.map((pair, at) => ({
    ...pair,
    logit: vectors[at].reduce((sum, value, dimension) => sum + value * weight.data[dimension], bias?.data[0] ?? 0),
  }));
}

function decide(judged: (PairText & { logit: number })[], calibration: CauseCalibration): IsCause {
  const causes = judged.filter(({ logit }) => causeProbability(calibration, logit) >= calibration.threshold);
  const found = new Set(causes.map(({ conversation, target, source }) => pairKey(conversation, target, source)));
  return (...pair) => found.has(pairKey(...pair));
}

export async function runEntail({ data, scale, seed, work, onProgress }: Job, adapted: boolean): Promise<Outcome> {
  const config = { ...scale.pairClassifier, adapted };
  const encoder = await loadEncoder(config.encoder);
  const settings = TRAINING_SETTINGS.parse({ ...config.training, seed });
  const [trainPairs, devPairs, testPairs] = await Promise.all(
    [data.train, data.dev, data.test].map((part) => pairTexts(part, encoder, adapted)),
  );
  const output = initLinear(randomInitialiser(createRandom(seed)), encoder.config.width, 1);
  const weights: Host<Weights> = { encoder: encoder.weights, output };
  const bestFile = `${work}/best.safetensors`;

  const history = await train<Weights, { texts: PackedTexts; labels: Tensor }>({
    ...{ weights, settings, onProgress },
    folder: await openRunFolder(work, [config, seed, data.train]),
    loss(trained, { texts, labels }, dropout: Dropout) {
      const vectors = meanPool(encodePacked(trained.encoder, encoder.config, texts, dropout), texts);
      return causeLoss(tf.reshape(linear(trained.output, vectors), [-1]), labels);
    },
    batches: (random) =>
      chunks(shuffled(trainPairs, random), BATCH).map((batch) => () => ({
        texts: packTexts(
          batch.map(({ tokens }) => tokens),
          encoder.config,
        ),
        labels: floats(
          batch.map(({ label }) => Number(label)),
          [batch.length],
          ["texts"],
        ),
      })),
    async validate(candidate) {
      const judged = await judge(encoder, candidate, devPairs);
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
    isCause: decide(await judge(encoder, best, testPairs), calibration),
  };
}
