import { NO_DROPOUT, readWeights } from "@kec/nn";
import { compile, namedArrays, tf, valueAndGradients } from "@kec/runtime";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectClose, fixture, hiddenStates, readFixture, variantOf } from "../fixtures.test-support.js";
import { renamer } from "../hub/weights.js";
import {
  createTextEncoder,
  createTokenizer,
  encodePacked,
  loadEncoder,
  maxPool,
  meanPool,
  packTexts,
  pruneVocabulary,
} from "../index.js";
import { HUB_NAMES } from "./load.js";

const joined = (vectors) => vectors.flatMap((vector) => [...vector]);

describe.each(["tiny-bert", "tiny-roberta"])("%s", async (name) => {
  const encoder = await loadEncoder(fixture(name));
  const { config, tokenizer, weights } = encoder;
  const { texts, ids, phrases } = readFixture(`${name}.expected.json`);
  const expected = await readWeights(fixture(`${name}.expected.safetensors`));

  test("token ids equal Python's, also after storing the tokenizer", () => {
    expect(texts.map(tokenizer.encode)).toEqual(ids);
    expect(texts.map(createTokenizer(tokenizer.json, config).encode)).toEqual(ids);
    expect(tokenizer.encodePhrases(["feels sad", "none"])).toEqual(phrases);
    expect(tokenizer.wordIds("none")).toEqual([phrases.at(-2)]);
  });

  test("a long text is cut, and keeps its closing token", () => {
    const [open, word, close] = tokenizer.encodePhrases(["sad"]);
    expect(tokenizer.encode(" sad".repeat(250_000))).toEqual([open, ...Array(510).fill(word), close]);
    expect(tokenizer.encodePhrases(Array(600).fill("sad"))).toHaveLength(512);
  });

  test("no text yields a special token", () => {
    const part = fc.oneof(fc.string(), fc.constantFrom("</s>", "<s>", "[SEP]", "[CLS]", " "));
    const framedOnce = (parts) => {
      const [open, ...body] = tokenizer.encode(parts.join(""));
      const close = body.pop();
      return !body.includes(open) && !body.includes(close);
    };
    fc.assert(fc.property(fc.array(part), framedOnce), { seed: 1 });
  });

  test("packed hidden states equal PyTorch's for each text alone", async () => {
    expect(packTexts(ids, config).ids.shape[0]).toBeLessThan(ids.length);
    expectClose(await hiddenStates(encoder, ids), expected.get("hidden").data, 1e-5);
  });

  test.each(["max", "mean"])("%s pooling equals PyTorch's, in order, whatever else is encoded", async (pooling) => {
    const textEncoder = createTextEncoder(encoder, pooling);
    const others = Array.from({ length: 60 }, (_, at) => Array(at + 1).fill(7));
    const progress = [];
    const vectors = await textEncoder.encode([...ids, ...others, ids[1]], (done) => progress.push(done));
    expectClose(joined(vectors.slice(0, ids.length)), expected.get(pooling).data, 1e-5);
    expectClose((await textEncoder.encode([ids[1]]))[0], vectors[1], 1e-5);
    expect(vectors.at(-1)).toBe(vectors[1]);
    expect(progress[0]).toBeLessThan(vectors.length);
    expect(progress.at(-1)).toBe(vectors.length);
    expect(await textEncoder.encode([])).toEqual([]);
    await textEncoder.dispose();
  });

  test("every gradient equals PyTorch's", async () => {
    const program = compile(({ trained, packed }) =>
      valueAndGradients((current) => {
        const hidden = encodePacked(current, config, packed, NO_DROPOUT);
        return tf.sum(tf.mul(maxPool(hidden, packed), meanPool(hidden, packed)));
      }, trained),
    );
    const { gradients } = await program.run({ trained: weights, packed: packTexts(ids, config) });
    for (const [path, { data }] of namedArrays(gradients)) {
      // RoBERTa's first two positions are never used, and are not loaded.
      expectClose(data, expected.get(`gradient.${renamer(HUB_NAMES)(path)}`).data.slice(-data.length), 1e-4);
    }
  });
});

test("packing keeps every text whole", () => {
  const limits = { vocabulary: 100, width: 16, maxTokens: 40 };
  const keepsAll = (sequences) => {
    const { ids, positions, owners } = packTexts(sequences, limits);
    const columns = ids.shape[1];
    for (const [text, sequence] of sequences.entries()) {
      const start = owners.data.indexOf(text);
      expect((start % columns) + sequence.length).toBeLessThanOrEqual(columns);
      expect([...ids.data.filter((_, at) => owners.data[at] === text)]).toEqual(sequence);
      expect([...positions.data.subarray(start, start + sequence.length)]).toEqual([...sequence.keys()]);
    }
  };
  const sequence = fc.array(fc.nat(99), { minLength: 1, maxLength: 40, size: "max" });
  fc.assert(fc.property(fc.array(sequence, { minLength: 1, maxLength: 30 }), keepsAll), { seed: 1 });
  expect(() => packTexts([[1], Array(41).fill(1)], limits)).toThrow(/has 41 tokens/);
  expect(() => packTexts([[100]], limits)).toThrow(/outside the model's vocabulary/);
});

test("a pruned vocabulary encodes kept words as before, and spells the others", async () => {
  const encoder = await loadEncoder(fixture("tiny-bert"));
  const text = "Sorry, my friend failed!";
  const pruned = pruneVocabulary(encoder, 125, [text]);
  const vectorOf = async (model) => (await createTextEncoder(model).encode([model.tokenizer.encode(text)]))[0];
  expect(pruned.weights.embeddings.words.shape).toEqual([125, 16]);
  expect(await vectorOf(pruned)).toEqual(await vectorOf(encoder));
  const { vocab } = JSON.parse(pruned.tokenizer.json).model;
  expect(pruned.tokenizer.wordIds("job")).toEqual([vocab.j, vocab["##o"], vocab["##b"]]);
  expect(() => pruneVocabulary(encoder, 20, [])).toThrow(/Ask for \d+ or more/);
  const roberta = await loadEncoder(fixture("tiny-roberta"));
  expect(() => pruneVocabulary(roberta, 300, [])).toThrow(/Only a WordPiece/);
});

test("a damaged model is refused with the cause", async () => {
  const load = (changes) => loadEncoder(variantOf("tiny-bert", changes));
  const config = (changes) => ({
    "config.json": JSON.stringify({ ...readFixture("tiny-bert/config.json"), ...changes }),
  });
  await expect(load(config({ model_type: "gpt2" }))).rejects.toThrow(/field model_type/);
  await expect(load(config({ num_hidden_layers: 3 }))).rejects.toThrow(
    /layer\.2\.attention\.self\.query\.weight is missing/,
  );
  await expect(load({ "tokenizer.json": "{" })).rejects.toMatchObject({ code: "BAD_TOKENIZER" });
});
