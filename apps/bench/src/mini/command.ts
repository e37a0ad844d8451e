import { createStatusLine, print, showProgress } from "@kec/cli";
import type { EpochReport } from "@kec/nn";
import type { Command } from "commander";
import { writeResult } from "../results.js";

async function run({ work }: { work: string }): Promise<void> {
  const [{ loadMiniData }, { buildMini }, { renderMiniScores, scoreMini }] = await Promise.all([
    import("./data.js"),
    import("./recipe.js"),
    import("./score.js"),
  ]);
  const status = createStatusLine();
  const onProgress = showProgress(status);
  function onEpoch({ epoch, loss, posF1 }: EpochReport): void {
    status.clear();
    console.error(`epoch ${epoch}: loss ${loss.toFixed(4)}, dev Pos F1 ${Number(posF1).toFixed(2)}`);
  }
  const data = await loadMiniData();
  const [model, wordless] = await buildMini(data, work, { onEpoch, onProgress });
  const scores = await scoreMini(data, model, wordless, onProgress);
  status.clear();
  await writeResult(work, "scores", scores);
  await print(renderMiniScores(scores));
  console.error(`The model is in ${model}.`);
}

export function addMiniCommand(program: Command): void {
  program
    .command("mini")
    .description("rebuild kec-mini and score it; run again to resume")
    .option("--work <folder>", "for the model, its stages and its scores", "runs/kec-mini")
    .action(run);
}
