import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anchorsInReach, surfacesAlong } from "../../src/engine/motion/anchors.ts";
import { clearest, outsideOf } from "../../src/engine/motion/boxes.ts";
import { planDrift } from "../../src/engine/motion/drift.ts";
import { fallsIn } from "../../src/engine/motion/drops.ts";
import { groupWalls } from "../../src/engine/motion/walls.ts";

const CELL = 100;
const ROW = (CELL * Math.sqrt(3)) / 2;
const at = (x, y, z = 0) => ({ x, y, z });
const wall = (x0, y0, x1, y1) => ({ a: { x: x0, y: y0 }, b: { x: x1, y: y1 } });

const GRIDS = {
  square: (radius) => (point) => {
    const snap = (value) => Math.round((value - radius) / CELL) * CELL + radius;
    return { x: snap(point.x), y: snap(point.y) };
  },
  hex: () => (point) => {
    const centres = [Math.floor, Math.ceil].map((round) => {
      const row = round(point.y / ROW);
      const shift = (Math.abs(row % 2) * CELL) / 2;
      return { x: Math.round((point.x - shift) / CELL) * CELL + shift, y: Math.round(row * ROW) };
    });
    const distance = ({ x, y }) => Math.hypot(x - point.x, y - point.y);
    return centres.sort((a, b) => distance(a) - distance(b))[0];
  },
  gridless: () => (point) => ({ x: Math.round(point.x), y: Math.round(point.y) }),
};

function room({ grid = "square", radius = 50, size = 2000, walls = [], ...rest } = {}) {
  const bounds = wall(radius, radius, size - radius, size - radius);
  return {
    cell: CELL,
    walls: groupWalls(walls),
    neighbours: [],
    floor: 0,
    ceiling: Infinity,
    bounds,
    snap: GRIDS[grid](radius),
    ...rest,
  };
}

/** Solved for the two parameters, where the module compares sides. */
function cuts(from, to, { a, b }) {
  const determinant = (to.x - from.x) * (b.y - a.y) - (to.y - from.y) * (b.x - a.x);
  const onPath = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / determinant;
  const onWall = ((a.x - from.x) * (to.y - from.y) - (a.y - from.y) * (to.x - from.x)) / determinant;
  return onPath > 0 && onPath <= 1 && onWall >= 0 && onWall <= 1;
}

describe("any drift", () => {
  const grids = fc.constantFrom(...Object.keys(GRIDS));
  const radii = fc.constantFrom(25, 50, 100, 150);
  const pace = fc.integer({ min: -6000, max: 6000 }).map((tenths) => tenths / 10);
  const coordinate = fc.oneof(
    fc.integer({ min: 0, max: 2000 }),
    fc.integer({ min: 0, max: 40 }).map((half) => half * 50),
  );
  const walls = fc.array(
    fc.tuple(coordinate, coordinate, coordinate, coordinate).map((ends) => wall(...ends)),
    { maxLength: 8 },
  );

  test("never crosses a wall, leaves the map or ends off the grid", () => {
    const property = fc.property(grids, radii, walls, pace, pace, (grid, radius, walls, x, y) => {
      const space = room({ grid, radius, walls });
      let drift = { to: { ...space.snap(at(1000, 1000)), z: 0 } };
      for (let turn = 0; turn < 10; turn++) {
        const from = drift.to;
        drift = planDrift(space, { at: from, radius }, at(x, y), drift.offset);
        const { to } = drift;
        expect(walls.filter((each) => cuts(from, to, each))).toEqual([]);
        expect(Math.max(Math.abs(to.x - 1000), Math.abs(to.y - 1000))).toBeLessThanOrEqual(1000 - radius);
        expect(to).toMatchObject(space.snap(to));
      }
    });
    fc.assert(property, { seed: 4, numRuns: 1500 });
  });

  test("is within one space of its true line on each of 50 turns", () => {
    const property = fc.property(grids, radii, pace, pace, (grid, radius, x, y) => {
      const space = room({ grid, radius, size: 80_000 });
      const start = { ...space.snap(at(40_000, 40_000)), z: 0 };
      let drift = { to: start };
      for (let turn = 1; turn <= 50; turn++) {
        drift = planDrift(space, { at: drift.to, radius }, at(x, y), drift.offset);
        expect(Math.hypot(drift.to.x - start.x - x * turn, drift.to.y - start.y - y * turn)).toBeLessThan(CELL);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

describe("a drift", () => {
  const body = { at: at(250, 250), radius: 50 };
  const crewmate = (x, y, z) => ({ neighbours: [{ id: "mate", at: at(x, y, z), radius: 50, size: "medium" }] });

  test.each([
    ["stops beside a wall", { walls: [wall(500, 0, 500, 900)] }, at(600, 0), at(450, 250), "wall"],
    ["may end beside a wall unhurt", { walls: [wall(500, 0, 500, 900)] }, at(200, 0), at(450, 250), undefined],
    ["slides along a wall", { walls: [wall(0, 300, 400, 300), wall(400, 300, 900, 300)] }, at(400, 0), at(650, 250)],
    ["fits a doorway", { walls: [wall(400, 0, 400, 200), wall(400, 300, 400, 900)] }, at(400, 0), at(650, 250)],
    ["stops beside a creature", crewmate(550, 250), at(600, 0), at(450, 250), "token"],
    ["passes a creature corner to corner", crewmate(350, 250), at(200, 200), at(450, 450), undefined],
    ["passes under a creature", crewmate(550, 250, 100), at(600, 0), at(850, 250), undefined],
    ["rises into a creature", crewmate(250, 250, 300), at(0, 0, 400), at(250, 250, 200), "token"],
    ["leaves a creature that shares its space", crewmate(250, 250), at(200, 0), at(450, 250), undefined],
    ["stops with its head at the ceiling", { ceiling: 300 }, at(400, 0, 400), at(450, 250, 200), "ceiling"],
    ["stops at the floor", { floor: -100 }, at(400, 0, -200), at(450, 250, -100), "floor"],
    ["stops at the map's edge", {}, at(-600, 0), at(50, 250), "edge"],
    ["hits a wall drawn on the map's edge", { walls: [wall(0, 0, 0, 900)] }, at(-600, 0), at(50, 250), "wall"],
  ])("%s", (_, surroundings, step, to, kind = undefined) => {
    const drift = planDrift(room(surroundings), body, step);
    expect([drift.to, drift.hit?.kind]).toEqual([to, kind]);
  });

  test("keeps the whole of a large token out of a wall, and out of a narrow doorway", () => {
    const space = room({ radius: 100, walls: [wall(600, 0, 600, 300), wall(600, 400, 600, 900)] });
    expect(planDrift(space, { at: at(200, 300), radius: 100 }, at(900, 0)).to).toEqual(at(500, 300));
  });
});

describe("reach", () => {
  const body = { at: at(250, 250, 200), radius: 50 };
  const mate = (id, x, y) => ({ id, at: at(x, y, 200), radius: 50, size: "medium" });
  const found = (surroundings) => anchorsInReach(room(surroundings), body, at(1, 0)).map(({ kind, id }) => id ?? kind);

  test("takes in what touches the creature's space, and nothing a whole space away", () => {
    expect(found({ floor: 200, ceiling: 300, walls: [wall(300, 0, 300, 200)] })).toEqual(["floor", "wall", "ceiling"]);
    const neighbours = [mate("far", 50, 250)];
    expect(found({ floor: 100, ceiling: 400, walls: [wall(400, 0, 400, 900)], neighbours })).toEqual([]);
  });

  test("puts the creature behind the push first, and leaves out one behind a wall", () => {
    const neighbours = [mate("beside", 250, 150), mate("behind", 150, 250), mate("outside", 250, 350)];
    expect(found({ neighbours, walls: [wall(0, 300, 900, 300)] })).toEqual(["wall", "behind", "beside"]);
  });

  test("is lost part of the way from one wall to another", () => {
    const space = room({ floor: -Infinity, walls: [wall(200, 0, 200, 900), wall(600, 0, 600, 900)] });
    expect(surfacesAlong(space, 50, [at(250, 250), at(550, 250)]).filter((near) => !near.length)).toHaveLength(2);
  });
});

describe("falls in a move", () => {
  const step = (across, down, onFoot = true) => ({ across, down, onFoot });

  test.each([
    ["10 ft straight down", [step(0, 10)], [10]],
    ["9 ft", [step(0, 9)], []],
    ["as deep as it is long", [step(20, 20)], [20]],
    ["a slope", [step(25, 20)], []],
    ["a walk to the edge, then a drop", [step(40, 0), step(5, 20)], [20]],
    ["one drop cut in two", [step(0, 5), step(0, 0), step(5, 25)], [30]],
    ["two ledges", [step(0, 10), step(10, 0), step(0, 20)], [10, 20]],
    ["a climb down", [step(0, 30, false)], []],
    ["3 m with a rounding slip", [step(0, 9.999999999999998)], [10]],
  ])("%s", (_, stretches, falls) => {
    expect(fallsIn(stretches)).toEqual(falls);
  });
});

describe("a group", () => {
  const body = (column, id, step) => ({ at: at(column * CELL + 50, 550), radius: 50, id, step });

  test.each([
    ["as fast", at(300, 0), undefined],
    ["faster", at(400, 0), undefined],
    ["more slowly", at(200, 0), "token"],
    ["across its path", at(0, 300), "token"],
    ["toward it", at(-300, 0), "token"],
  ])("a neighbour that drifts %s is in the way: %j, %s", (_, step, kind) => {
    expect(planDrift(room({ neighbours: [body(1, "other", step)] }), body(0), at(300, 0)).hit?.kind).toBe(kind);
  });

  test("that meets a wall or the map's edge comes to rest in separate spaces, whatever the order of turns", () => {
    const orders = fc.shuffledSubarray([0, 1, 2, 3, 5], { minLength: 2 });
    const ends = fc.constantFrom([wall(900, 0, 900, 2000)], []);
    const property = fc.property(orders, fc.integer({ min: 1, max: 6 }), ends, (columns, speed, walls) => {
      const group = columns.map((column) => body(column, String(column), at(speed * CELL, 0)));
      for (let round = 0; round < 20; round++)
        for (const mover of group.filter(({ step }) => step)) {
          const space = room({ walls, size: 1200, neighbours: group.filter((other) => other !== mover) });
          const { to, hit } = planDrift(space, mover, mover.step);
          Object.assign(mover, { at: to }, hit && hit.kind !== "edge" && { step: undefined });
        }
      expect(new Set(group.map((each) => each.at.x)).size).toBe(group.length);
      if (!walls.length) expect(group.filter(({ step }) => !step)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test("a line is cut where it crosses a name, and a label takes the first clear place", () => {
  const name = { x: 0, y: 60, width: 80, height: 20 };
  expect(outsideOf(wall(0, 0, 0, 100), [name])).toEqual([wall(0, 0, 0, 50), wall(0, 70, 0, 100)]);
  expect(outsideOf(wall(50, 0, 50, 100), [name])).toEqual([wall(50, 0, 50, 100)]);
  const choices = [65, 85, 200].map((y) => ({ ...name, y }));
  expect(clearest(choices, [name]).y).toBe(85);
});
