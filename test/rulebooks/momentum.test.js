import { describe, expect, test } from "vitest";
import { addMomentum } from "../../src/core/momentum.ts";
import { canGrab, canPushOff, judgeMove } from "../../src/engine/motion/zero-gravity.ts";

const WALL = { kind: "wall" };
const creature = (size) => ({ kind: "token", id: size, size });
const judge = (mover, move) =>
  judgeMove(
    { size: "medium", drifting: 0, thrust: false, spent: 0, climbsAtFullSpeed: false, ...mover },
    { manner: "other", feet: 15, straight: true, anchors: [WALL], alongSurface: false, alongHandholds: false, ...move },
  );

describe("anchors", () => {
  test.each([
    ["tiny", false, false],
    ["small", true, false],
    ["medium", true, false],
    ["large", true, true],
  ])("a medium creature pushes off a %s one: at rest %s, drifting %s", (size, atRest, drifting) => {
    expect(canPushOff(creature(size), { size: "medium", drifting: 0 })).toBe(atRest);
    expect(canPushOff(creature(size), { size: "medium", drifting: 10 })).toBe(drifting);
    expect(canGrab(creature(size), "medium")).toBe(atRest);
  });

  test("the first anchor that is big enough is used", () => {
    expect(judge({}, { anchors: [creature("tiny"), creature("small")] }).anchor).toEqual(creature("small"));
  });
});

describe("a move in zero gravity", () => {
  test.each([
    [undefined, {}, {}],
    ["noAnchor", {}, { anchors: [] }],
    ["tooSmall", { drifting: 5 }, { anchors: [creature("medium")] }],
    [undefined, { drifting: 30 }, {}],
    ["tooSlow", { drifting: 35 }, {}],
    ["bent", {}, { straight: false }],
    ["noAnchor", {}, { manner: "fly", anchors: [] }],
    [undefined, { thrust: true }, {}],
    [undefined, { footing: "suit" }, {}],
    [undefined, { footing: "suit" }, { manner: "jump", alongSurface: true, alongHandholds: true }],
  ])("is a push with the fault %s for %j and %j", (fault, mover, move) => {
    expect(judge(mover, move)).toMatchObject({ kind: "push", fault });
  });

  test.each([
    ["thrust", 1, { thrust: true }, { manner: "fly" }],
    ["thrust", 1, { thrust: true }, { anchors: [] }],
    ["suit", 1, { footing: "suit" }, { alongSurface: true }],
    ["boots", 2, { footing: "boots" }, { alongSurface: true }],
    ["climb", 2, {}, { alongHandholds: true }],
    ["climb", 1, { footing: "boots", climbsAtFullSpeed: true }, { alongSurface: true, alongHandholds: true }],
  ])("is %s, at %i ft of movement a foot, for %j and %j", (kind, costPerFoot, mover, move) => {
    expect(judge(mover, move)).toEqual({ kind, costPerFoot });
  });

  test.each([
    [15, 0, false, undefined],
    [20, 0, true, undefined],
    [30, 0, true, undefined],
    [35, 0, false, "tooFar"],
    [5, 30, true, undefined],
    [20, 30, false, "tooFar"],
  ])(
    "of %i ft at speed 30, with %i ft spent, takes a Dash: %s, and has the fault %s",
    (feet, spent, needsDash, fault) => {
      expect(judge({ speed: 30, spent }, { feet })).toMatchObject({ needsDash, fault });
    },
  );
});

test("recoil adds to momentum, and equal and opposite amounts come to rest", () => {
  expect(addMomentum({ x: 0, y: 5, z: 0 }, { x: 15, y: 0, z: 0 }, -1)).toEqual({ x: -15, y: 5, z: 0 });
  expect(addMomentum({ x: 0.1 + 0.2, y: 0, z: 0 }, { x: 0.3, y: 0, z: 0 }, -1)).toBeNull();
});
