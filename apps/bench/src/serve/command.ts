import { printJson, wholeNumber } from "@kec/cli";
import type { Command } from "commander";
import type { LoadSettings } from "./load-test.js";

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description(
      "load a kec serve of its own on loopback, and compare it with kec explain; exit 1 if a condition fails",
    )
    .option("--clients <number>", "concurrent clients", wholeNumber(1), 64)
    .option("--seconds <number>", "how long they keep asking", wholeNumber(4), 60)
    .option("--model <model>", "a folder from kec train", "kec-mini")
    .action(async (settings: LoadSettings) => {
      const result = await (await import("./load-test.js")).loadTest(settings);
      await printJson(result);
      if (Object.values(result.holds).includes(false)) process.exitCode = 1;
    });
  program
    .command("serve-watch <url> <everyMs> <seconds>", { hidden: true })
    .action(async (url: string, everyMs: string, seconds: string) => {
      const { watch } = await import("./clients.js");
      process.send?.("ready");
      process.send?.(await watch(url, Number(everyMs), Number(seconds)));
    });
}
