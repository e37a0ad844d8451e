import { join } from "node:path";
import { InputError } from "@kec/core-graph";
import {
  type AnswerModel,
  bundledModel,
  DIMENSIONS,
  type EventInstance,
  type EventSplit,
  evaluateModel,
  instances,
  LANGUAGES,
  loadEventCorpus,
  loadModel,
  loadSeq2Seq,
  type ModelConfig,
  modelConfig,
  saveSeq2Seq,
  type TrainingOptions,
  trainEvent2Mind,
} from "@kec/event2mind";
import { readResult, writeResult } from "../results.js";
import { scoreAnswersOnce } from "./answers-once.js";
import { BUNDLED, type Experiment, experiments } from "./experiments.js";
import type { Result } from "./results.js";

export interface RunOptions extends Pick<TrainingOptions, "onProgress"> {
  /** Where the models are trained, each in a folder of its name. */
  work: string;
  results: string;
  /** Files of word vectors, by the name of the set. */
  vectors: Record<string, string>;
  log(message: string): void;
}

async function score(
  model: AnswerModel,
  { language, mode, trainOn, scoreOn }: Pick<Experiment, "language" | "mode" | "trainOn" | "scoreOn">,
): Promise<Result["scores"]> {
  const load = async (split: EventSplit): Promise<EventInstance[]> =>
    instances(await loadEventCorpus(language, split), mode);
  const train = await load(trainOn);
  const scores: Result["scores"] = {};
  for (const split of scoreOn) scores[split] = await evaluateModel(model, await load(split), train);
  await model.dispose();
  return scores;
}

async function testAnswersOnce(model: AnswerModel, { language, trainOn }: Experiment): Promise<Result["answersOnce"]> {
  const [gold, train] = [await loadEventCorpus(language, "test"), await loadEventCorpus(language, trainOn)];
  return { test: await scoreAnswersOnce(model, gold, train).finally(model.dispose) };
}

async function runExperiment(experiment: Experiment, { work, vectors, onProgress, log }: RunOptions): Promise<Result> {
  const { name, language, mode, trainOn, scoreOn, select = (all) => all } = experiment;
  const configWith = (path?: string): ModelConfig =>
    modelConfig({ ...experiment.config, ...(path && { vectors: path }) });
  const rows = select(await loadEventCorpus(language, trainOn));
  const out = join(work, name);
  const { history, coverage } = await trainEvent2Mind({
    train: instances(rows, mode),
    dev: instances(await loadEventCorpus(language, scoreOn[0]), mode),
    config: configWith(experiment.vectors && vectors[experiment.vectors]),
    out,
    onProgress,
    onEpoch: ({ epoch, devLoss, score }) =>
      log(`${name}, epoch ${epoch}: dev loss ${Number(devLoss).toFixed(3)}, score ${score.toFixed(3)}`),
  });
  return {
    config: configWith(experiment.vectors),
    trainingRows: rows.length,
    coverage,
    bestEpoch: history.findLast(({ best }) => best)?.epoch,
    seconds: Math.round(history.reduce((sum, { seconds }) => sum + seconds, 0)),
    scores: await score(await loadModel(out), experiment),
    likeliest:
      configWith().kind === "classifier" ? await score(await loadModel(out, { variety: 0 }), experiment) : undefined,
    answersOnce: experiment.answersOnce ? await testAnswersOnce(await loadModel(out), experiment) : undefined,
  };
}

/** Runs the named experiments, or all, except those whose result is stored. */
export async function runExperiments(names: readonly string[], options: RunOptions): Promise<void> {
  const all = experiments(Object.keys(options.vectors));
  const unknown = names.find((name) => !all.some((experiment) => experiment.name === name));
  if (unknown) {
    throw new InputError(
      "UNKNOWN_EXPERIMENT",
      `There is no run "${unknown}". Choose from: ${all.map(({ name }) => name).join(", ")}.`,
    );
  }
  for (const experiment of all.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const { name, vectors } = experiment;
    if (await readResult(options.results, name)) continue;
    if (vectors && !options.vectors[vectors])
      options.log(`${name} is skipped: --vectors names no file for "${vectors}".`);
    else await writeResult(options.results, name, await runExperiment(experiment, options));
  }
}

/** Replaces the bundled models with int8 copies of the trained ones, and scores the copies. */
export async function bundleModels({ work, results }: Pick<RunOptions, "work" | "results">): Promise<void> {
  for (const language of LANGUAGES) {
    const folder = bundledModel(language);
    await saveSeq2Seq(folder, await loadSeq2Seq(join(work, BUNDLED[language]), DIMENSIONS), { quantised: true });
    await writeResult(results, `${language}-bundled`, {
      scores: await score(await loadModel(folder), {
        language,
        mode: "normal",
        trainOn: "train",
        scoreOn: ["dev", "test"],
      }),
    });
  }
}
