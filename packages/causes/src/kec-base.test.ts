import { expect, test } from "vitest";
import { createExplainer } from "./index.js";

test.skipIf(!process.env.KEC_TEST_HUB)(
  "kec-base joins its network to the hub's encoder",
  { timeout: 300_000 },
  async () => {
    const explainer = await createExplainer({ model: "kec-base" });
    const { turns } = await explainer
      .explain({
        turns: [
          { speaker: "A", text: "What time is it?" },
          { speaker: "B", text: "Ten past three. By the way, you got the job." },
          { speaker: "A", text: "That's wonderful, thank you!" },
        ],
      })
      .finally(explainer.dispose);
    expect([turns[0].emotion, turns[2].emotion]).toEqual(["neutral", "happiness"]);
    expect(turns[2].causes[0].turn).toBe(2);
  },
);
