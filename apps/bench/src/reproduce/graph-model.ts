// Trains and scores any model that @kec/causes can run.
import { evaluate, loadModel, mergeSettings, type NamedComponents, type SettingsInput, trainModel } from "@kec/causes";
import type { IsCause, LabelledConversation } from "@kec/reccon-data";
import { type Job, type Outcome, pairKey } from "./job.js";
import { ROBERTA } from "./scales.js";

export interface Tests {
  components?: NamedComponents;
  iemocap?: boolean;
  predictEmotions?: boolean;
}

/** What a run trains with: the scale's forced settings and the seed go over `layers`. */
export function settingsFor({ scale, seed }: Job, ...layers: SettingsInput[]): SettingsInput {
  return mergeSettings(...layers, scale.forced, { training: { seed } });
}

/** Scores the model in `folder` on test. */
export async function testModel(
  { data, onProgress }: Job,
  folder: string,
  { components, iemocap, predictEmotions }: Tests,
): Promise<Pick<Outcome, "isCause" | "iemocap" | "predicted">> {
  const options = { model: await loadModel(folder, components), cacheFeatures: true, onProgress };
  const numbered = data.test.map((one, at): LabelledConversation => ({ ...one, id: `${at}` }));
  const causes = [...(await evaluate(numbered, options)).pairs()].filter(({ predicted }) => predicted);
  const found = new Set(causes.map(({ id, target, source }) => pairKey(Number(id), target - 1, source - 1)));
  const isCause: IsCause = (...pair) => found.has(pairKey(...pair));
  return {
    isCause,
    iemocap: iemocap ? (await evaluate(data.iemocap, { ...options, protocol: "fold1" })).scores : undefined,
    predicted: predictEmotions ? (await evaluate(data.test, { ...options, predictEmotions })).scores : undefined,
  };
}

/** With `tests` false it is scored on dev alone. */
export async function runGraphModel(job: Job, own: SettingsInput, tests: Tests | false = {}): Promise<Outcome> {
  const { data, scale, work, onProgress } = job;
  const encoder = scale.encoder ?? ROBERTA;
  const settings = settingsFor(job, own.preset ? {} : scale.graph, { encoder }, own);
  const components = tests ? tests.components : undefined;
  const history = await trainModel({ train: data.train, dev: data.dev, out: work, settings, components, onProgress });
  return {
    ...{ config: settings, encoder, tuned: settings.preset === "paper", history },
    ...(tests && (await testModel(job, work, tests))),
  };
}
