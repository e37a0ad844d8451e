import { expect, test } from "vitest";
import { bestReaction } from "./reaction.js";

test.each([
  ["anger", ["none", "happy", "very disappointed"], "very disappointed"],
  ["happiness", ["tired", "proud"], "proud"],
  ["sadness", ["curious", "happy"], "curious"],
  ["fear", ["none"], undefined],
])("for %s, of %j", (emotion, reactions, expected) => expect(bestReaction(reactions, emotion)).toBe(expected));
