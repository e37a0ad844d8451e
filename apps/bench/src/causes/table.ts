import { markdownTable, readResult } from "../results.js";
import { type CauseRun, runName, SEEDS, SOURCES } from "./runs.js";

function meanAndDeviation(values: number[]): string {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1));
  return values.length === 1 ? mean.toFixed(2) : `${mean.toFixed(2)} ± ${deviation.toFixed(2)}`;
}

export async function renderCauseTable(results: string): Promise<string> {
  const rows: string[][] = [];
  let rule: string[][] = [];
  for (const source of SOURCES) {
    const stored = await Promise.all(SEEDS.map((seed) => readResult<CauseRun>(results, runName(source, seed))));
    const runs = stored.filter((run) => run !== undefined);
    if (runs.length === 0) continue;
    const column = (pick: (run: CauseRun) => number): string => meanAndDeviation(runs.map(pick));
    rows.push([
      ...[`\`${source}\``, `${runs.length}`],
      ...[
        column(({ dev }) => Number(dev.posF1)),
        column(({ test }) => test.posF1),
        column(({ test }) => test.macroF1),
        column(({ unseenTest }) => unseenTest.posF1),
      ],
    ]);
    rule = [
      ["No model: the rule", "", "", runs[0].test.rulePosF1.toFixed(2), "", runs[0].unseenTest.rulePosF1.toFixed(2)],
    ];
  }
  return markdownTable(
    ["Knowledge", "Seeds", "Dev Pos F1", "Test Pos F1", "Test macro F1", "Test Pos F1, unseen dialogues"],
    [...rows, ...rule],
  );
}
