// The Runner on plain objects, with no Foundry at all.
import { expect, test } from "vitest";
import { amendRow } from "../../src/app/rulings.ts";
import { undo } from "../../src/engine/journal/undo.ts";
import { planBreach } from "../../src/engine/motion/breach.ts";
import { makeTable } from "./plain-table.js";

test("a cold save comes after ten minutes, and its card is written before the hero is", async () => {
  const table = makeTable({ temperatureF: -30 }, [9]);
  await table.pass(599);
  expect(table.writes).toEqual([]);
  await table.pass(1);
  expect([table.writes, table.vitals.exhaustion]).toEqual([["card", "hero"], 1]);

  const [{ entry }] = table.cards[0].rows;
  await amendRow(table.runner, { actor: "hero", key: entry.key }, () => true, undo);
  expect([table.cards[0].rows[0].entry.state, table.vitals.exhaustion]).toEqual(["undone", 0]);
});

test("two Runners share nothing", async () => {
  const [cold, mild] = [makeTable({ temperatureF: -30 }, [9, 10]), makeTable({}, [])];
  await Promise.all([cold.pass(1200), mild.pass(60)]);
  expect([cold.vitals.exhaustion, cold.runner.clock.now.seconds]).toEqual([2, 1200]);
  expect([mild.record, mild.runner.clock.now.seconds]).toEqual([undefined, 60]);
});

/** The hero's player moves the token, on foot. */
async function move({ runner, tokens }, change) {
  await runner.queue.drained();
  const origin = tokens.token.position;
  tokens.token.position = { ...origin, ...change };
  runner.movement.moved("token", {
    id: "move",
    origin,
    waypoints: [{ ...tokens.token.position, manner: "foot" }],
    method: "dragging",
  });
  await runner.queue.drained();
}

test("a push gives the hero momentum, and what it pushed off the same the other way", async () => {
  const table = makeTable({ gravity: 0, openSpace: true }, [], { combat: true });
  await move(table, { x: 1200 });
  expect([table.tokens.token.motion.momentum.x, table.tokens.crate.motion.momentum.x]).toEqual([10, -10]);
  expect([table.told.length, table.intents]).toEqual([1, []]);
});

test("a drop of 20 feet is a fall of 2d6", async () => {
  const table = makeTable({}, [7]);
  table.tokens.token.position.elevation = 20;
  await move(table, { elevation: 0 });
  expect(table.cards[0].rows[0].entry.difference.hits).toMatchObject([{ formula: "2d6", taken: 7 }]);
  expect([table.vitals.hp, table.intents]).toEqual([3, []]);
});

test.each([
  [12, 1300],
  [13, 1000],
])("with a check of %i, a breach 15 feet away leaves the hero at %i", async (total, x) => {
  const { runner, tokens } = makeTable({}, [total]);
  runner.queue.add(() =>
    runner.intents.plan(["token"], (plan, inside) => planBreach(plan, inside, { x: 1350, y: 1050 }, 30)),
  );
  await runner.queue.drained();
  expect(tokens.token.position.x).toBe(x);
});
