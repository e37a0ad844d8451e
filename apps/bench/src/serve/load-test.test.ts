import { expect, test } from "vitest";
import "../../../server/src/processes.test-support.js";
import { loadTest } from "./load-test.js";

// Throughput and latency depend on the machine, so they are left to `kec-bench serve`.
test.skipIf(!process.env.KEC_DATA_DIR)(
  "64 clients at once get kec explain's answers, and nothing crashes",
  { timeout: 120_000 },
  async () => {
    const { answers, holds } = await loadTest({ clients: 64, seconds: 2, model: "kec-mini" });
    expect(answers.identical).toBeGreaterThan(60);
    expect(holds).toMatchObject({ answers: true, noCrash: true });
  },
);
