// Published models against what Python transformers computed with them.
import { createHash } from "node:crypto";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { dataFile, modelFile } from "@kec/assets";
import { describe, expect, test } from "vitest";
import { expectClose, hiddenStates, readFixture, variantOf } from "../fixtures.test-support.js";
import { loadBart, loadEncoder } from "../index.js";

const WITH_DOWNLOADS = { timeout: 900_000 };

describe.skipIf(!process.env.KEC_TEST_HUB || !process.env.KEC_DATA_DIR)("on RECCON", () => {
  const { files, turnStride, valueStride, models } = readFixture("hub-encoders.expected.json");

  test.each(models)(
    "$model: every turn's ids, and sampled states",
    WITH_DOWNLOADS,
    async ({ model, idsSha256, hidden }) => {
      const paths = await Promise.all(files.map(dataFile));
      const turns = paths.flatMap((path) => Object.values(JSON.parse(readFileSync(path, "utf8"))).flat(2));
      const encoder = await loadEncoder(model);
      const ids = turns.map(({ utterance }) => encoder.tokenizer.encode(utterance));
      expect(createHash("sha256").update(JSON.stringify(ids)).digest("hex")).toBe(idsSha256);
      const states = await hiddenStates(
        encoder,
        ids.filter((_, at) => at % turnStride === 0),
      );
      expectClose(
        states.filter((_, at) => at % valueStride === 0),
        hidden,
        1e-4,
      );
    },
  );
});

test.skipIf(!process.env.KEC_TEST_BART)("BART-large gives the same beams", WITH_DOWNLOADS, async () => {
  const { model, lengths, prompts, texts } = readFixture("hub-bart.expected.json");
  const config = JSON.parse(readFileSync(await modelFile(model, "config.json"), "utf8"));
  const folder = variantOf("tiny-bart", {
    "config.json": JSON.stringify({ ...config, ...lengths, task_specific_params: null }),
    "generation_config.json": null,
    "tokenizer.json": null,
    "model.safetensors": null,
  });
  for (const file of ["vocab.json", "merges.txt", "model.safetensors"])
    symlinkSync(await modelFile(model, file), join(folder, file));
  const generations = await (await loadBart(folder)).generate(prompts, { beams: 5, returned: 5 });
  expect(generations.map((generation) => generation.texts)).toEqual(texts);
});
