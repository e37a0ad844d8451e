import type { RuntimeChoice } from "@kec/runtime";
import { type Command, Option } from "commander";

const PREDICTING = ["explain", "eval", "knowledge", "serve", "worker", "event2mind infer", "event2mind eval"];
const TRAINING = ["train", "event2mind train"];

function deviceOption(): Option {
  return new Option("--device <name>", "where models run; see kec doctor (default: cpu)")
    .choices(["cpu", "webgpu", "cuda", "tensorflow", "auto"])
    .env("KEC_DEVICE");
}

function precisionOption(): Option {
  return new Option("--precision <type>", "int8 is faster on the CPU, and a little less exact (default: float32)")
    .choices(["float32", "int8"])
    .env("KEC_PRECISION");
}

async function choose(choice: RuntimeChoice): Promise<void> {
  // The defaults need no check, so a command that fails early or runs no model never loads the runtime.
  if (!choice.device && !choice.precision) return;
  const device = await (await import("@kec/runtime")).configureRuntime(choice);
  if (choice.device === "auto") console.error(`Running on ${device}.`);
}

/** Gives every command that runs a model its choice of device and precision. Call it once the commands are added. */
export function addDeviceOptions(parent: Command, path: string[] = []): void {
  for (const command of parent.commands) {
    const name = [...path, command.name()].join(" ");
    if (PREDICTING.includes(name)) {
      command.addOption(deviceOption()).addOption(precisionOption());
      command.hook("preAction", () => choose(command.opts()));
    } else if (TRAINING.includes(name)) {
      command.addOption(deviceOption());
      command.hook("preAction", () => choose({ device: command.opts().device, precision: "float32" }));
    }
    addDeviceOptions(command, [...path, command.name()]);
  }
}
