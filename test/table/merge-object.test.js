import { expect, test } from "vitest";
import { mergeObject } from "./client/common/objects.js";

const both = { system: { hp: 30, exhaustion: 1 } };

test("mergeObject expands the dotted keys of the original too, in place", () => {
  const update = { "system.hp": 30 };
  expect(mergeObject(update, { "system.exhaustion": 1 })).toBe(update);
  expect(update).toEqual(both);
});

test("mergeObject leaves a dotted original alone when it is not to work in place", () => {
  const update = { "system.hp": 30 };
  expect(mergeObject(update, { "system.exhaustion": 1 }, { inplace: false })).toEqual(both);
  expect(update).toEqual({ "system.hp": 30 });
});
