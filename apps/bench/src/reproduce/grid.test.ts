import { mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { benchFolder, COMMITTED_RUNS } from "../folders.js";
import { runGrid } from "./grid.js";
import { writeReport } from "./report.js";
import { SCALES } from "./scales.js";

const scratch = () => mkdtemp(join(tmpdir(), "kec-reproduce-"));

test.skipIf(!process.env.KEC_DATA_DIR)(
  "the quick grid runs every row, once, and fills every table and figure",
  { timeout: 240_000 },
  async () => {
    const work = await scratch();
    vi.stubEnv("KEC_CACHE_DIR", work);
    const grid = { scale: SCALES.quick, rows: [], work, results: join(work, "results") };
    await runGrid(grid, () => {});
    const page = await readFile(await writeReport(grid.results, work), "utf8");
    expect(page).toMatch(/\| KAG \| tiny-bert, frozen \| 1 \| \d/);
    expect(page).not.toMatch(/Not run yet\.?\*\*|NaN|undefined|\{\{/);
    // Conclusions about the committed runs need not hold for these.
    expect(page.split("\n").filter((line) => !/^([#|!]|$)/.test(line))).toEqual([]);
    expect(await readFile(join(work, "figures", "recall.svg"), "utf8")).toContain("<rect");

    const onProgress = vi.fn();
    await runGrid(grid, onProgress);
    expect(onProgress).not.toHaveBeenCalled();
  },
);

test.skipIf(!process.env.KEC_DATA_DIR)(
  "the baselines also run on an encoder that the paper's preset tunes",
  async () => {
    const work = await scratch();
    vi.stubEnv("KEC_CACHE_DIR", work);
    const scale = { ...SCALES.quick, graph: SCALES.paper.graph };
    await runGrid({ scale, rows: ["skaig", "kag"], work, results: work }, () => {});
    const page = await readFile(await writeReport(work, work), "utf8");
    expect(page).toMatch(/\| SKAIG \| tiny-bert, tuned \| 1 \| \d/);
    expect(page).toMatch(/\| KAG \| tiny-bert, tuned \| 1 \| \d/);
  },
);

test("docs/results.md is what the stored runs render", async () => {
  const page = await writeReport(COMMITTED_RUNS, await scratch());
  expect(await readFile(page, "utf8")).toBe(await readFile(benchFolder("../../docs/results.md"), "utf8"));
});
