import { join } from "node:path";
import { readJsonFile } from "@kec/assets";
import { createRandom } from "@kec/core-graph";
import {
  type CheckpointFormat,
  type Initialiser,
  randomInitialiser,
  readCheckpointConfig,
  readCheckpointWeights,
  SHAPES_ONLY,
  saveCheckpoint,
} from "@kec/nn";
import type { Host } from "@kec/runtime";
import { z } from "zod";
import { mapNamed } from "./named.js";
import { initNetwork, type Network } from "./network.js";
import { SEQ2SEQ_SETTINGS, type Seq2SeqSettings } from "./settings.js";
import { buildVocabulary, Vocabulary, type VocabularyLimits } from "./vocabulary.js";

export interface Target {
  tokens: readonly string[];
  /** Relative to the same decoder's other answers, such as how many people gave it. */
  weight: number;
}

/** A source with its answers for each decoder. A decoder may have none. */
export interface Example<Name extends string = string> {
  source: readonly string[];
  targets: Record<Name, readonly Target[]>;
}

/** One encoder and up to six named decoders, each with its own vocabulary. */
export interface Seq2Seq<Name extends string = string> {
  settings: Seq2SeqSettings;
  source: Vocabulary;
  targets: Record<Name, Vocabulary>;
  weights: Host<Network>;
}

export interface Seq2SeqOptions {
  settings?: Partial<Seq2SeqSettings>;
  /** A ready vocabulary, or limits for one built from the examples. */
  source?: Vocabulary | VocabularyLimits;
  /** For each decoder's vocabulary. A word counts once for each answer that has it, whatever the weight. */
  targets?: VocabularyLimits;
  seed?: number;
}

const FORMAT: CheckpointFormat<Seq2SeqSettings> = { name: "kec-seq2seq", version: 1, schema: SEQ2SEQ_SETTINGS };
const VOCABULARY = "vocabulary.json";

function initWeights(init: Initialiser, { settings, source, targets }: Omit<Seq2Seq, "weights">): Host<Network> {
  return initNetwork(
    init,
    settings,
    source.size,
    mapNamed(targets, ({ size }) => size),
  );
}

/** An untrained model with a decoder for each name in the examples' targets. */
export function createSeq2Seq<Name extends string>(
  examples: readonly Example<Name>[],
  { settings = {}, source, targets, seed = 1 }: Seq2SeqOptions = {},
): Seq2Seq<Name> {
  const outline = {
    settings: SEQ2SEQ_SETTINGS.parse(settings),
    source:
      source instanceof Vocabulary
        ? source
        : buildVocabulary(
            examples.map((example) => example.source),
            source,
          ),
    targets: mapNamed(examples[0].targets, (_, name) =>
      buildVocabulary(
        examples.flatMap((example) => example.targets[name].map(({ tokens }) => tokens)),
        targets,
      ),
    ),
  };
  return { ...outline, weights: initWeights(randomInitialiser(createRandom(seed)), outline) };
}

export async function saveSeq2Seq(folder: string, model: Seq2Seq, { quantised = false } = {}): Promise<void> {
  const vocabulary = { source: model.source.words, targets: mapNamed(model.targets, ({ words }) => words) };
  const files = { [VOCABULARY]: `${JSON.stringify(vocabulary)}\n` };
  await saveCheckpoint(folder, FORMAT, model.settings, model.weights, { files, quantised });
}

/** `names` are the decoders that the model must have. */
export async function loadSeq2Seq<Name extends string>(folder: string, names: readonly Name[]): Promise<Seq2Seq<Name>> {
  const settings = await readCheckpointConfig(folder, FORMAT);
  const words = z.array(z.string());
  const stored = await readJsonFile(
    join(folder, VOCABULARY),
    z.object({ source: words, targets: z.record(z.enum(names), words) }),
  );
  const outline = {
    settings,
    source: new Vocabulary(stored.source),
    targets: mapNamed(stored.targets as Record<Name, string[]>, (list) => new Vocabulary(list)),
  };
  return { ...outline, weights: await readCheckpointWeights(folder, initWeights(SHAPES_ONLY, outline)) };
}
