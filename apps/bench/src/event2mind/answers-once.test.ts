import { instances } from "@kec/event2mind";
import { expect, test } from "vitest";
import { instancesOf } from "./answers-once.js";

test("an answer counts once, however many the row's other columns have", () => {
  const rows = [{ event: "PersonX sings", xIntent: ["fun", "fame"], xReact: ["glad", "shy"], oReact: ["moved"] }];
  expect(instances(rows)).toHaveLength(4);
  expect(instancesOf(rows, "xReact").map(({ xReact }) => xReact)).toEqual([["glad"], ["shy"]]);
  expect(instancesOf(rows, "oReact").map(({ oReact }) => oReact)).toEqual([["moved"]]);
});
