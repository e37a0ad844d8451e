import fc from "fast-check";
import { expect, test } from "vitest";
import { createExplainer, explain, loadModel, scoreExcerpts, trainExcerptPicker } from "../index.js";
import { LABELLED, trainTiny } from "../tiny.test-support.js";
import { sentencesOf } from "./sentences.js";

const split = (text) => sentencesOf(text).map(({ start, end }) => text.slice(start, end));

/** The bad news is the cause, wherever it stands. */
const MARKED = Array.from({ length: 600 }, (_, at) => {
  const sentences = ["The desk is open.", "The lift is there."].toSpliced(at % 3, 0, "The bag is lost.");
  const causeSpans = [{ turn: 1, text: "bag is lost" }];
  return {
    id: `${at}`,
    turns: [
      { speaker: "A", text: sentences.join(" "), emotion: "neutral" },
      { speaker: "B", text: "No!", emotion: "anger", causes: [1], causeSpans },
    ],
  };
});

test.each([
  ["ok. so it broke?? great", ["ok.", "so it broke??", "great"]],
  ["Mr. Li paid 3.50 for it.\r\nWhy", ["Mr. Li paid 3.50 for it.", "Why"]],
  ['... He said "no." I left! 😡 !', ['... He said "no."', "I left! 😡 !"]],
  ["Go. ".repeat(17), []],
  [`${"a".repeat(2000)}. b`, []],
])("splits %#", (text, sentences) => {
  expect(split(text)).toEqual(sentences);
});

test("sentences are in order, and leave out only the space between them", () => {
  const pieces = fc.constantFrom("a", "é", "Dr", ".", "?", '"', " ", "\n", "😡");
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
      const text = `${parts.join("")}z`;
      const sentences = split(text);
      expect(sentences.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      expect(sentences.map((sentence) => sentence.trim())).toEqual(sentences);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the picker learns which words are marked, and is scored by word F1", async () => {
  const [[scores]] = await scoreExcerpts(await trainExcerptPicker(MARKED), [MARKED[1]]);
  expect(scores).toEqual({ picked: (200 * 3) / (4 + 3), wholeTurn: (200 * 3) / (12 + 3), longestSentence: 200 / 7 });
});

test("a model has a picker if its data marks words, or if the model that it starts from has one", async () => {
  const oneEpoch = { tune: 0, training: { epochs: 1 }, knowledge: "none" };
  const marked = await trainTiny(oneEpoch, { train: MARKED });
  const continued = await trainTiny({}, { from: marked.out, settings: oneEpoch });
  const explainer = await createExplainer({ model: continued.out, threshold: 0 });
  const { turns } = await explainer.explain(MARKED[1]).finally(explainer.dispose);
  expect(turns[1].causes.find(({ turn }) => turn === 1).excerpt).toBe("The bag is lost.");
  expect((await loadModel((await trainTiny(oneEpoch, { train: LABELLED })).out)).excerptPicker).toBeUndefined();
});

test("kec-mini quotes the news rather than the greeting, and nothing of a single sentence", async () => {
  const causeOf = async (text) => {
    const turns = [
      { speaker: "Agent", text },
      { speaker: "Maya", text: "That is outrageous!", emotion: "anger" },
    ];
    return (await explain({ turns })).turns[1].causes.find(({ turn }) => turn === 1);
  };
  const news = "We have cancelled your order and cannot refund it.";
  expect((await causeOf(`Hello. ${news}`)).excerpt).toBe(news);
  expect(await causeOf(news)).not.toHaveProperty("excerpt");
});
