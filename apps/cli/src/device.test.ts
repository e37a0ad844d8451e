import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { afterEach, describe, expect, test, vi } from "vitest";
import { LABELLED_FILE, scratch, TINY_SETTINGS } from "../../../packages/causes/src/tiny.test-support.js";
import { jsonLines, kec } from "./cli.test-support.js";
import { addDeviceOptions } from "./device.js";

/** .ci/devices installs these. */
const INSTALLED = process.env.KEC_TEST_DEVICES?.split(",") ?? [];
const folder = await scratch();

afterEach(() => vi.unstubAllEnvs());

async function succeed(...args) {
  const { code, stdout, stderr } = await kec(...args);
  expect(code, stderr).toBe(0);
  return jsonLines(stdout);
}

async function trainAndEvaluate(device) {
  const [config, model, predictions] = ["json", "model", "jsonl"].map((end) => join(folder, `${device}.${end}`));
  // Every part of a run that a device could get wrong: a tuned encoder, dropout, and all of the optimiser's state.
  const settings = {
    ...TINY_SETTINGS,
    ...{ tune: "all", pooling: "max", batchSize: 2, network: { ...TINY_SETTINGS.network, dropout: 0.2 } },
    training: { epochs: 2, learningRate: 0.005, accumulate: 2, averaging: 0.9 },
  };
  await writeFile(config, JSON.stringify(settings));
  const shared = ["--data", LABELLED_FILE, "--device", device, "--json"];
  const epochs = await succeed("train", ...shared, "--dev", LABELLED_FILE, "--config", config, "--out", model);
  const [scores] = await succeed("eval", ...shared, "--model", model, "--predictions", predictions);
  return { epochs, scores, pairs: jsonLines(await readFile(predictions, "utf8")) };
}

let onCpu;

describe.each(["webgpu", "tensorflow"])("%s", (device) => {
  test.skipIf(!INSTALLED.includes(device))("train and then eval match the CPU", async () => {
    onCpu ??= await trainAndEvaluate("cpu");
    const { epochs, scores, pairs } = await trainAndEvaluate(device);
    expect(epochs.map(({ loss }) => loss)).toEqual(onCpu.epochs.map(({ loss }) => expect.closeTo(loss, 4)));
    expect(scores).toEqual(onCpu.scores);
    expect(pairs).toEqual(onCpu.pairs.map((pair) => ({ ...pair, probability: expect.closeTo(pair.probability, 3) })));
    // Equal to the last bit, they would have come from the CPU.
    expect(pairs).not.toEqual(onCpu.pairs);
  });
});

test.skipIf(!INSTALLED.includes("webgpu") || !process.env.VK_DRIVER_FILES?.includes("lvp"))(
  "auto passes over a software renderer",
  async () => {
    const [{ devices, auto }] = await succeed("doctor", "--json");
    expect(devices).toContainEqual(expect.objectContaining({ device: "webgpu", available: true }));
    expect(auto).not.toBe("webgpu");
  },
);

describe.skipIf(process.platform !== "linux")("with no GPU in sight", () => {
  function hideGpus() {
    for (const variable of ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"]) vi.stubEnv(variable, join(folder, "none.json"));
    vi.stubEnv("CUDA_VISIBLE_DEVICES", "-1");
  }

  test("a named device says what to install, and nothing is written", async () => {
    hideGpus();
    const out = join(folder, "unwritten");
    const { code, stderr } = await kec("train", "--data", LABELLED_FILE, "--out", out, "--device", "webgpu");
    expect([code, existsSync(out)]).toEqual([1, false]);
    expect(stderr).toMatch(/webgpu did not start .* Install .*Vulkan/);
  });

  test("auto runs on the CPU", async () => {
    hideGpus();
    const { code, stderr } = await kec("knowledge", "Hello", "--source", "none", "--device", "auto");
    expect([code, stderr]).toEqual([0, expect.stringContaining("Running on cpu.")]);
  });
});

describe("the choice reaches the environment, for workers", () => {
  async function parse(...args) {
    const program = new Command().exitOverride();
    for (const name of ["explain", "train"]) program.command(name).action(() => {});
    addDeviceOptions(program);
    await program.parseAsync(args, { from: "user" });
    return [process.env.KEC_DEVICE, process.env.KEC_PRECISION];
  }

  test("a flag overrides the variable, and training is always in float32", async () => {
    vi.stubEnv("KEC_DEVICE", "cuda");
    vi.stubEnv("KEC_PRECISION", "float32");
    await expect(parse("explain", "--precision", "int8")).rejects.toThrow("int8 runs only on the CPU");
    expect(await parse("explain", "--device", "cpu", "--precision", "int8")).toEqual(["cpu", "int8"]);
    expect(await parse("train")).toEqual(["cpu", "float32"]);
  });
});
