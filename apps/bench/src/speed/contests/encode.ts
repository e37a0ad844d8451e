import { dirname } from "node:path";
import { modelFile } from "@kec/assets";
import { createTextEncoder, loadEncoder } from "@kec/transformer";
import { type Contest, type Job, kecSide, type Runner, roundCount, type Setting, timed } from "../contest.js";
import { compareNumbers, flopsPerRow, fullGroups, sum } from "../figures.js";
import { distinctTexts } from "../samples.js";

const MODEL = "sentence-transformers/all-MiniLM-L6-v2";
const ONNX_MODEL = "Xenova/all-MiniLM-L6-v2";
const WARM_UP = 32;

export async function startEncoding({ rounds }: Job<string[]>): Promise<Runner> {
  const encoder = await loadEncoder(MODEL);
  const textEncoder = createTextEncoder(encoder, "mean");
  return async (round) => {
    const tokenise = (): number[][] => rounds[round].map((text) => encoder.tokenizer.encode(text));
    const { seconds, value } = await timed(() => textEncoder.encode(tokenise()));
    const rows = sum(tokenise().map(({ length }) => length));
    return { seconds, rows, answer: value.flatMap((vector) => [...vector]) };
  };
}

export async function encodeContest(setting: Setting): Promise<Contest> {
  const [size, rounds] = [setting.quick ? 256 : 1024, roundCount(setting)];
  const texts = await distinctTexts(WARM_UP + size * rounds);
  const files = ["config.json", "tokenizer.json", "tokenizer_config.json", "onnx/model.onnx"];
  const [config] = await Promise.all(files.map((file) => modelFile(ONNX_MODEL, file)));
  const job = { onnxModel: dirname(config), rounds: [texts.splice(0, WARM_UP), ...fullGroups(texts, size)] };
  return {
    job,
    amounts: Array(rounds).fill(size),
    sample: `${rounds} rounds of ${size} distinct DailyDialog turns`,
    sides: {
      float32: kecSide("encode", "float32", flopsPerRow((await loadEncoder(MODEL)).weights.layers)),
      transformersJs: { label: "float32, 32 turns a call", program: { script: "transformers-js.mjs" } },
    },
    compare: compareNumbers,
  };
}
