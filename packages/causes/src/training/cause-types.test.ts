import { namedArrays } from "@kec/runtime";
import { expect, test } from "vitest";
import { loadModel } from "../index.js";
import { trainTiny } from "../tiny.test-support.js";
import { causeTypeTask } from "./cause-types.js";

test("a target has the type of each of its causes, and of no other candidate", () => {
  const candidates = (target, causes) =>
    [0, 1, 2, 3].map((distance) => ({
      ...{ target, distance, sameSpeaker: distance !== 2 },
      label: causes.includes(distance),
    }));
  const { targets, labels } = causeTypeTask([...candidates(7, [0, 2]), ...candidates(4, [1, 3]), ...candidates(9, [])]);
  expect([...targets.data]).toEqual([7, 4, 9]);
  expect([...labels.data]).toEqual([1, 1, 0, 0, 0, 1, 0, 0, 0]);
});

test("the side task changes what the network learns, and adds nothing to the saved model", async () => {
  const trained = async (settings) => {
    const { out } = await trainTiny({ ...settings, training: { epochs: 1 } });
    return namedArrays((await loadModel(out)).network);
  };
  const [plain, typed] = [await trained({}), await trained({ causeTypeWeight: 1 })];
  expect([...typed.keys()]).toEqual([...plain.keys()]);
  expect(typed.get("combine.weight").data).not.toEqual(plain.get("combine.weight").data);
  expect(await trained({ causeTypeWeight: 0 })).toEqual(plain);
});
