import { print } from "@kec/cli";
import type { Command } from "commander";

export function addExcerptsCommand(program: Command): void {
  program
    .command("excerpts")
    .description("score the causing words that kec-mini quotes, beside the whole turn")
    .action(async () => {
      const { renderExcerptScores, scoreMiniExcerpts } = await import("./score.js");
      await print(renderExcerptScores(await scoreMiniExcerpts()));
    });
}
