import { loadModel } from "@kec/causes";
import { expect, test } from "vitest";
import { LABELLED, scratch, TINY_ENCODER } from "../packages/causes/src/tiny.test-support.js";
import { trainAndScore } from "./custom-components.js";

test("a model with its own layer and scorer learns, and loads only with them", async () => {
  const out = await scratch();
  const { posF1, rulePosF1 } = await trainAndScore(LABELLED, LABELLED, TINY_ENCODER, out);
  expect(posF1).toBe(100);
  expect(rulePosF1).toBeLessThan(60);
  await expect(loadModel(out)).rejects.toThrow('the custom components "gru-bilinear"');
});
