// The kec command, run as users run it: in a process of its own.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { extname } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

function kec(...args: string[]): ChildProcessWithoutNullStreams {
  const index = import.meta.resolve("@kec/cli");
  const bin = fileURLToPath(new URL(`bin${extname(index)}`, index));
  return spawn(process.execPath, [...process.execArgv, bin, ...args], { env: { ...process.env, KEC_TOKEN: "" } });
}

/** `stop` resolves to the exit code. */
export async function serve(model: string): Promise<{ url: string; stop(): Promise<number | null> }> {
  const child = kec("serve", "--port", "0", "--model", model);
  const exited = once(child, "close");
  const [greeting] = await Promise.race([once(createInterface(child.stderr), "line"), exited]);
  const url = /^Listening on (\S+)/.exec(greeting)?.[1];
  async function stop(): Promise<number | null> {
    child.kill();
    return (await exited)[0];
  }
  if (url) return { url, stop };
  await stop();
  throw new Error(`kec serve did not start: ${greeting}`);
}

/** `seconds` run from its start to its exit. */
export async function runKec(args: string[], input: string = ""): Promise<{ lines: string[]; seconds: number }> {
  const start = performance.now();
  const child = kec(...args);
  child.stdin.end(input);
  const [output, errors, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(`kec ${args[0]} failed: ${errors}`);
  return { lines: output.trimEnd().split("\n"), seconds: (performance.now() - start) / 1000 };
}
