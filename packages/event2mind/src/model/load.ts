import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createAnswerer } from "../classifier/answer.js";
import { CLASSES_FILE, loadClassifier } from "../classifier/checkpoint.js";
import { DIMENSIONS, type Dimension } from "../corpus/index.js";
import {
  createGenerator,
  type Example,
  type Generator,
  loadSeq2Seq,
  type Seq2Seq,
  seq2SeqLoss,
} from "../seq2seq/index.js";
import type { Language } from "../text/index.js";
import { evenedOut } from "./examples.js";
import { withKnownForms } from "./source-words.js";

/** Gives ten answers in each dimension for the tokens of an event. */
export interface AnswerModel extends Generator<Dimension> {
  /** AllenNLP's: an answer's cross-entropy per token, averaged over instances and decoders. The classifier has none. */
  loss?(examples: readonly Example<Dimension>[]): Promise<number>;
}

export function asAnswerModel(model: Seq2Seq<Dimension>): AnswerModel {
  const { generate, dispose } = createGenerator(model);
  return {
    generate: (events) => generate(events.map((event) => withKnownForms(model.source, event))),
    loss(examples): Promise<number> {
      const known = examples.map(({ source, targets }) => ({ source: withKnownForms(model.source, source), targets }));
      return seq2SeqLoss(model, evenedOut(known), { averageOverTokens: true });
    },
    dispose,
  };
}

/** The folder of the model that ships for a language. */
export function bundledModel(language: Language): string {
  return join(dirname(createRequire(import.meta.url).resolve("@kec/model-event2mind/package.json")), "model", language);
}

/** Reads either kind of model from the folder that it was trained into. `variety` replaces a classifier's own. */
export async function loadModel(folder: string, { variety }: { variety?: number } = {}): Promise<AnswerModel> {
  if (!existsSync(join(folder, CLASSES_FILE))) return asAnswerModel(await loadSeq2Seq(folder, DIMENSIONS));
  const { settings, ...classifier } = await loadClassifier(folder);
  return createAnswerer({ ...classifier, settings: { ...settings, variety: variety ?? settings.variety } });
}
