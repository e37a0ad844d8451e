import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { writeFolderAtomic } from "@kec/assets";
import { type Conversation, EMOTIONS } from "@kec/core-graph";
import type { Model } from "../model/model.js";
import { type ModelOptions, type OpenModel, openModel } from "../prediction/open.js";
import { causeGraph, emotionGraph, encoderGraph } from "./graphs.js";
import { exportedInputs } from "./inputs.js";

export interface ExportOptions extends ModelOptions {
  /** Conversations to write as the graphs' inputs, with their knowledge, into inputs.jsonl. */
  inputs?: AsyncIterable<Conversation> | Iterable<Conversation>;
}

function settingsOf({ architecture, encoder, causeCalibration }: Model): object {
  const { network, lookBack, normalise, passageTokens } = architecture;
  const [{ maxTokens }, { threshold }] = [encoder.config, causeCalibration];
  return { emotions: EMOTIONS, threshold, window: network.window, lookBack, maxTokens, normalise, passageTokens };
}

async function* inputLines(
  open: OpenModel,
  conversations: NonNullable<ExportOptions["inputs"]>,
): AsyncGenerator<string> {
  for await (const conversation of conversations) yield `${JSON.stringify(await exportedInputs(open, conversation))}\n`;
}

async function writeFiles(folder: string, open: OpenModel, inputs: ExportOptions["inputs"]): Promise<void> {
  const { model } = open;
  const files = {
    "inputs.jsonl": inputs && inputLines(open, inputs),
    "encoder.onnx": encoderGraph(model),
    "emotions.onnx": emotionGraph(model),
    "causes.onnx": causeGraph(model),
    "tokenizer.json": model.encoder.tokenizer.json,
    "settings.json": `${JSON.stringify(settingsOf(model), null, 2)}\n`,
  };
  for (const [name, content] of Object.entries(files)) if (content) await writeFile(join(folder, name), content);
}

/** Writes a model as ONNX files, with its tokenizer and settings, into a new or empty folder. */
export async function exportModel(out: string, { inputs, ...options }: ExportOptions = {}): Promise<void> {
  await writeFolderAtomic(out, async (folder) => {
    const open = await openModel(options);
    await writeFiles(folder, open, inputs).finally(open.dispose);
  });
}
