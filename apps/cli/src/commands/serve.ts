import { type Command, InvalidArgumentError } from "commander";
import { addModelOptions, type ModelFlags } from "../model-options.js";
import { wholeNumber } from "../program.js";
import { stopSignal } from "../stop-signal.js";

interface Flags extends ModelFlags {
  host?: string;
  port?: number;
  source?: string;
  workers?: number;
  maxWaiting?: number;
  maxBodyBytes?: number;
  maxTurns?: number;
}

function portNumber(value: string): number {
  if (/^\d+$/.test(value) && Number(value) < 2 ** 16) return Number(value);
  throw new InvalidArgumentError("Give a port from 0 to 65535.");
}

async function serve(flags: Flags): Promise<void> {
  const { startServer } = await import("@kec/server");
  const server = await startServer({ ...flags, token: process.env.KEC_TOKEN || undefined });
  await stopSignal(`Listening on ${server.url}`);
  await server.close();
}

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve")
    .description("answer over HTTP, with a page for reading and correcting conversations")
    .option("--host <address>", "any but a loopback address needs a token in KEC_TOKEN (default: 127.0.0.1)")
    .option("--port <number>", "0 takes a free one (default: 8765)", portNumber)
    .option("--source <source>", "what /v1/knowledge answers from, as for kec knowledge (default: bundled)")
    .option("--workers <number>", "model processes, which share the cores (default: 1)", wholeNumber(1))
    .option("--max-waiting <requests>", "how many may wait; more get 503 (default: 256)", wholeNumber(1))
    .option("--max-body-bytes <bytes>", "a larger request gets 413 (default: 1000000)", wholeNumber(1))
    .option("--max-turns <turns>", "a longer conversation gets 413 (default: 2000)", wholeNumber(1));
  addModelOptions(command).action(serve);
}
