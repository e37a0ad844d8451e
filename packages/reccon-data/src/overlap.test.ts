import { expect, test } from "vitest";
import { withoutOverlap } from "./index.js";

const chat = (...texts) => ({ id: "", turns: texts.map((text) => ({ speaker: "A", text })) });
const filler = (topic, count) =>
  Array.from({ length: count }, (_, index) => `Remark number ${index} on the matter of ${topic}.`);
const story = ["I ’ m afraid the parcel never came to my flat .", "It's at the depot, and we'll send it on Monday!"];

test.each([
  [
    "a retyped copy",
    chat(...story),
    chat("i'm afraid the parcel never came to my flat", "It ’ s at the depot , and we ’ ll send it on Monday !"),
  ],
  ["an excerpt", chat(...filler("trains", 30), ...story), chat(...story)],
  ["a near-copy", chat(...story, ...filler("trains", 2)), chat(...filler("boats", 2), ...story)],
  ["a short, whole copy", chat("Hi .", "Bye ."), chat("hi", "bye")],
])("drops %s, whichever is held out", (_, one, other) => {
  expect([withoutOverlap([one], [other]), withoutOverlap([other], [one])]).toEqual([[], []]);
});

test("keeps conversations that share only stock turns", () => {
  const stock = ["Hello!", "What can I do for you?", "Thank you", "You're welcome.", "Bye"];
  const mine = [chat(...stock, "Two stamps."), chat("👍")];
  expect(withoutOverlap(mine, [chat(...stock, "A coffee."), chat("😡")])).toEqual(mine);
});

test("keeps conversations that share a canned greeting with many others", () => {
  const greeting = "Thank you for contacting customer support. How can I help you this afternoon?";
  const [mine, ...heldOut] = filler("refunds", 10).map((text) => chat(greeting, text));
  expect(withoutOverlap([mine], heldOut)).toEqual([mine]);
});
