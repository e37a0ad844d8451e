import { createStatusLine, print } from "@kec/cli";
import type { Command } from "commander";
import { writeResult } from "../results.js";

export function addFeaturesCommand(program: Command): void {
  program
    .command("features")
    .description(
      "time each feature through the library, the CLI and HTTP, on one item, a usual input and ten times that",
    )
    .option("--results <dir>", "also store the times there")
    .action(async ({ results }: { results?: string }) => {
      const { featureTable, timeFeatures } = await import("./run.js");
      const status = createStatusLine();
      const timings = await timeFeatures((name) => status.show(() => name)).finally(status.clear);
      if (results) await writeResult(results, "features", timings);
      await print(featureTable(timings));
    });
}
