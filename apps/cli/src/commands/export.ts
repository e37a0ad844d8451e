import type { Command } from "commander";
import { addInputOptions, type InputFlags, readOptions } from "../input.js";
import { addModelOptions, type ModelFlags, modelOptions } from "../model-options.js";

interface Flags extends InputFlags, ModelFlags {
  out: string;
  inputs?: string[];
}

async function run(flags: Flags): Promise<void> {
  const { exportModel } = await import("@kec/causes");
  const { readConversations } = await import("@kec/transcripts");
  const inputs = flags.inputs && readConversations(flags.inputs, readOptions(flags));
  await exportModel(flags.out, { ...modelOptions(flags), inputs });
  console.error(`${flags.out} holds the model as ONNX.`);
}

export function addExportCommand(program: Command): void {
  const command = program
    .command("export")
    .description("write a model as ONNX, to run it from other languages")
    .requiredOption("--out <folder>", "a new or empty folder")
    .option("--inputs <files...>", "also write these chats as the model's inputs, with their knowledge");
  addInputOptions(addModelOptions(command)).action(run);
}
