import type { DeviceStatus } from "@kec/runtime";
import type { Command } from "commander";
import { print, printJson } from "../program.js";

const NAME_WIDTH = 12;

function describe(status: DeviceStatus): string {
  const text = status.available
    ? `works, ${status.gflops.toFixed(1)} GFLOP/s`
    : `missing (${status.problem})\n${" ".repeat(NAME_WIDTH)}${status.remedy}`;
  return `${status.device.padEnd(NAME_WIDTH)}${text}\n`;
}

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("try each device, and say what to install for those that are missing")
    .option("--json", "print JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const { automaticDevice, inspectDevices } = await import("@kec/runtime");
      const devices = await inspectDevices();
      const auto = automaticDevice(devices);
      await (json
        ? printJson({ devices, auto })
        : print(`${devices.map(describe).join("")}--device auto picks ${auto}.\n`));
    });
}
