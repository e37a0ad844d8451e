import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { fixture, readFixture, variantOf } from "../fixtures.test-support.js";
import { loadBart } from "../index.js";

const { prompts, cases } = readFixture("tiny-bart.expected.json");
const config = readFixture("tiny-bart/config.json");
const FIVE = { beams: 5, returned: 5 };
const bart = await loadBart(fixture("tiny-bart"));
afterAll(() => bart.dispose());

const textsOf = async (generator, some, options = FIVE) =>
  (await generator.generate(some, options)).map(({ texts }) => texts);
const withSettings = (settings) =>
  loadBart(variantOf("tiny-bart", { "generation_config.json": JSON.stringify(settings) }));

describe("beams equal those of Python transformers", () => {
  test.each(cases)("$beams beams", async ({ beams, settings, texts }) => {
    expect(await textsOf(await withSettings(settings), prompts, { beams, returned: beams })).toEqual(texts);
  });

  test("alone, and over several batches", async () => {
    expect(await textsOf(bart, [prompts[6]], { beams: 5, returned: 2 })).toEqual([cases[0].texts[6].slice(0, 2)]);
    expect(await textsOf(bart, Array(5).fill(prompts).flat())).toEqual(Array(5).fill(cases[0].texts).flat());
    expect(await textsOf(bart, [])).toEqual([]);
  });

  test("when the tokenizer calls the relations special", async () => {
    const file = readFixture("tiny-bart/tokenizer.json");
    for (const token of file.added_tokens) token.special = true;
    const generator = await loadBart(variantOf("tiny-bart", { "tokenizer.json": JSON.stringify(file) }));
    expect(await textsOf(generator, prompts)).toEqual(cases[0].texts);
  });

  test("from files like COMET's: a pickle, vocabulary and merges, and settings under a task", async () => {
    const { forced_bos_token_id, forced_eos_token_id, ...summarization } = cases[0].settings;
    const older = {
      ...config,
      forced_eos_token_id: undefined,
      max_length: 99,
      force_bos_token_to_be_generated: true,
      task_specific_params: { summarization },
    };
    const generator = await loadBart(variantOf("tiny-bart-older", { "config.json": JSON.stringify(older) }));
    expect(generator.settings).toEqual(bart.settings);
    expect(await textsOf(generator, prompts)).toEqual(cases[0].texts);
  });
});

test("an over-long text is cut, and its suffix survives", async () => {
  const suffix = " xReact [GEN]";
  // Of 128 tokens, two are special and six are the suffix.
  const [fits, over, huge, other] = await bart.generate(
    [
      { text: " no".repeat(120), suffix },
      { text: " no".repeat(121), suffix },
      { text: " no".repeat(300_000), suffix },
      { text: " no".repeat(121), suffix: " sad".repeat(100) },
    ],
    FIVE,
  );
  expect(fits.truncated).toBe(false);
  expect([over, huge]).toEqual(Array(2).fill({ texts: fits.texts, truncated: true }));
  expect(other.texts).not.toEqual(fits.texts);
});

test("the identity follows the weights and the settings, not the folder", async () => {
  const weights = readFileSync(fixture("tiny-bart/model.safetensors"));
  weights[weights.length - 4] ^= 1;
  expect((await loadBart(variantOf("tiny-bart", {}))).identity).toBe(bart.identity);
  expect((await loadBart(variantOf("tiny-bart", { "model.safetensors": weights }))).identity).not.toBe(bart.identity);
  expect((await withSettings(cases[1].settings)).identity).not.toBe(bart.identity);
});

test("refuses what it cannot do", async () => {
  await expect(bart.generate(prompts, { beams: 2, returned: 3 })).rejects.toThrow(/Cannot return 3 of 2/);
  await expect(bart.generate([{ text: "", suffix: " no".repeat(200) }], FIVE)).rejects.toThrow(/suffix alone/);
  await expect(withSettings({ repetition_penalty: 1.2 })).rejects.toThrow(/repetition_penalty: This setting is not/);
  await expect(loadBart(fixture("tiny-bert"))).rejects.toThrow(/config\.json, field model_type/);
  await expect(loadBart(variantOf("tiny-bart", { "model.safetensors": null }))).rejects.toThrow(/neither model/);
  await expect(loadBart(variantOf("tiny-bart", { "tokenizer.json": null }))).rejects.toThrow(/neither tokenizer/);
  const cutShort = variantOf("tiny-bart-older", { "config.json": JSON.stringify(config), "merges.txt": "" });
  await expect(loadBart(cutShort)).rejects.toThrow(/merges\.txt has 0 merges/);
});
