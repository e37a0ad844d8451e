import { mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { benchFolder } from "../folders.js";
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
    expect(await readFile(join(work, "figures", "recall.svg"), "utf8")).toContain("<rect");

    const onProgress = vi.fn();
    await runGrid(grid, onProgress);
    expect(onProgress).not.toHaveBeenCalled();
  },
);

test("docs/results.md is what the stored runs render", async () => {
  const page = await writeReport(benchFolder("results/reproduce"), await scratch());
  expect(await readFile(page, "utf8")).toBe(await readFile(benchFolder("../../docs/results.md"), "utf8"));
});
