import type { Command } from "commander";
import { addModelOptions, type ModelFlags, modelOptions } from "../model-options.js";
import { stopSignal } from "../stop-signal.js";

interface Flags extends ModelFlags {
  queue: string;
}

async function work(flags: Flags): Promise<void> {
  const { startQueueWorker } = await import("@kec/server");
  const worker = await startQueueWorker(flags.queue, modelOptions(flags));
  await stopSignal(`Waiting for batches, with the model ${worker.identity}`);
  await worker.close();
}

export function addWorkerCommand(program: Command): void {
  const command = program
    .command("worker")
    .description("explain the batches that kec explain --queue hands out")
    .requiredOption("--queue <url>", "redis://HOST:PORT, with any password in KEC_REDIS_PASSWORD");
  addModelOptions(command).action(work);
}
