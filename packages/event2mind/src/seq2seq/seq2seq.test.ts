import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NO_DROPOUT } from "@kec/nn";
import { compile, namedArrays, valueAndGradients } from "@kec/runtime";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { type Batch, indexExamples, packBatch } from "./batch.js";
import {
  createGenerator,
  createSeq2Seq,
  loadSeq2Seq,
  type Seq2Seq,
  saveSeq2Seq,
  seq2SeqLoss,
  trainSeq2Seq,
} from "./index.js";
import { batchLoss, type Network } from "./network.js";

const targets = (...texts: string[]) =>
  texts.map((text, at) => ({ tokens: text.split(" "), weight: at === 0 ? 3 : 1 }));
const example = (source: string, why: string[], feels: string[]) => ({
  source: source.split(" "),
  targets: { why: targets(...why), feels: targets(...feels) },
});
const EXAMPLES = [
  example("drinks coffee", ["wake up", "stay warm at night"], ["alert"]),
  example("loses the house keys", ["none"], ["very upset", "sad"]),
  example("sleeps", ["rest", "wake up fresh"], []),
];
const SOURCES = EXAMPLES.map(({ source }) => source);
const settings = { sourceEmbedding: 8, targetEmbedding: 6, width: 8, dropout: 0 };
const trained = createSeq2Seq(EXAMPLES, { settings });

async function generate<Name extends string>(model: Seq2Seq<Name>, sources: string[][], beams = 3) {
  const generator = createGenerator(model, { beams });
  onTestFinished(generator.dispose);
  return generator.generate(sources);
}

beforeAll(async () => {
  await trainSeq2Seq(trained, EXAMPLES, {
    settings: { epochs: 120, learningRate: 0.03 },
    validate: async () => ({ score: 0 }),
    onBest: () => {},
  });
});

test("learns a handful of examples, and ranks answers by their weight", async () => {
  const [coffee, keys] = await generate(trained, SOURCES);
  expect(coffee.why.slice(0, 2).map(({ tokens }) => tokens.join(" "))).toEqual(["wake up", "stay warm at night"]);
  expect(Math.exp(coffee.why[0].logProbability)).toBeCloseTo(0.75, 1);
  expect(keys.feels[0].tokens).toEqual(["very", "upset"]);
});

test("the loss over packed lanes equals the log-probabilities that decoding finds one source at a time", async () => {
  const means = { why: [0, 0], feels: [0, 0] };
  for (const { source, targets } of EXAMPLES) {
    const [found] = await generate(trained, [source]);
    for (const name of ["why", "feels"] as const) {
      for (const { tokens, weight } of targets[name]) {
        means[name][0] -= weight * Number(found[name].find((one) => `${one.tokens}` === `${tokens}`)?.logProbability);
        means[name][1] += weight;
      }
    }
  }
  const expected = (means.why[0] / means.why[1] + means.feels[0] / means.feels[1]) / 2;
  expect(await seq2SeqLoss(trained, EXAMPLES)).toBeCloseTo(expected, 4);
});

test.each(["gru", "lstm"] as const)("every weight's gradient matches a finite difference (%s)", async (cell) => {
  const model = createSeq2Seq(EXAMPLES, { settings: { ...settings, cell } });
  const program = compile(({ weights, batch }: { weights: Network; batch: Batch }) =>
    valueAndGradients((network) => batchLoss(network, model.settings, batch, NO_DROPOUT), weights),
  );
  onTestFinished(program.dispose);
  const run = () => program.run({ weights: model.weights, batch: packBatch(indexExamples(model, EXAMPLES, false)) });
  const gradients = namedArrays((await run()).gradients);
  for (const [path, { data }] of namedArrays(model.weights)) {
    const gradient = [...(gradients.get(path)?.data ?? [])];
    const at = gradient.map(Math.abs).indexOf(Math.max(...gradient.map(Math.abs)));
    const lossAfter = async (change: number) => {
      data[at] += change;
      return (await run()).value.data[0];
    };
    const slope = ((await lossAfter(0.05)) - (await lossAfter(-0.1))) / 0.1;
    data[at] += 0.05;
    expect(slope / gradient[at], path).toBeCloseTo(1, 1);
  }
});

test("answers are distinct, ranked, never empty and never unknown, even if unknown is likeliest", async () => {
  const model = createSeq2Seq(EXAMPLES, { settings, targets: { minCount: 2 } });
  model.weights.decoders.why.output.data[2 * settings.width] = 3;
  for (const { why, feels } of await generate(model, [["unheard", "of"], []], 10)) {
    expect(new Set(why.map(({ tokens }) => tokens.join(" "))).size).toBe(10);
    for (const { tokens } of why) expect(tokens.join(" ")).toMatch(/^((wake|up) ?)+$/);
    expect(why).toEqual(why.toSorted((a, b) => b.logProbability - a.logProbability));
    expect(feels).toEqual([]);
  }
});

test("saving and loading leaves the answers unchanged", async () => {
  const folder = await mkdtemp(join(tmpdir(), "seq2seq-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await saveSeq2Seq(folder, trained);
  expect(await generate(await loadSeq2Seq(folder, ["why", "feels"]), SOURCES)).toEqual(
    await generate(trained, SOURCES),
  );
  await expect(loadSeq2Seq(folder, ["why", "other"])).rejects.toThrow(/vocabulary\.json/);
});
