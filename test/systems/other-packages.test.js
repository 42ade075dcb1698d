// What other packages do that the module has to allow for.
import { expect, test } from "vitest";
import { exhaustionOf, HOUR, hpOf, openWorld } from "../scenarios/world.js";
import { hero as pf2eHero } from "../table/systems/pf2e/actors.js";
import { SIX } from "./dnd5e-editions.js";
import { openMonitor, windowOf } from "../scenarios/console.js";

const AUTOMATIC = { saves: "automatic", confirmSkips: false };

test("a Pathfinder troop is hurt once, however many segments it has", async () => {
  const world = await openWorld({ system: "pf2e", climateRules: null, environment: { affects: "everyone" } });
  const token = { flags: { pf2e: { troop: { id: "guards" } } } };
  const first = await world.add(pf2eHero({ name: "Guards", type: "npc", hp: 90 }), { owner: null, token });
  for (let count = 0; count < 3; count++) await world.place(first.baseActor, token);
  await world.setEnvironment({ temperatureF: 10, affects: "everyone" });
  world.loadDice(6, 4);
  await world.pass(HOUR);
  expect([hpOf(first), world.entries().length]).toEqual([86, 1]);
});

test.each([false, true])(
  "with Automated Conditions 5e's autoHazards at %s, only one module runs suffocation",
  async (isOn) => {
    const world = await openWorld({ settings: AUTOMATIC });
    world.gm.game.settings.register("automated-conditions-5e", "autoHazards", {
      scope: "world",
      type: Boolean,
      default: isOn,
    });
    const hero = await world.hero();
    await world.setEnvironment({ atmosphere: "vacuum" });
    await world.pass(6);
    // That module adds a level for whoever has dnd5e's own status.
    expect([exhaustionOf(hero), hero.actor.statuses.has("suffocation")]).toEqual([1, !isOn]);
  },
);

test("on dnd5e 6 with exhaustion's automation off, the sixth level is no death", async () => {
  const world = await openWorld({ ...SIX, settings: AUTOMATIC });
  world.gm.game.settings.register("dnd5e", "disableExhaustion", { scope: "world", type: Boolean, default: true });
  const hero = await world.hero();
  await world.setEnvironment({ temperatureF: 0 });
  world.loadDice(20, 1);
  await world.pass(6 * HOUR);
  expect([exhaustionOf(hero), await world.buttons(world.gm, "Let it happen")]).toEqual([6, []]);
});

test.each([
  ["{}", "25%"],
  ['{"k":"roll.ability","v":"wis"}', "leaves out the effect Ward"],
])("on dnd5e 6, advantage with the conditions %s is counted only if it always applies", async (conditions, told) => {
  const world = await openWorld({ ...SIX, environment: { temperatureF: 0 } });
  const { actor } = await world.hero({ con: 8 });
  const changes = [{ key: "system.abilities.con.save.roll.mode", type: "add", value: "1", conditions }];
  await world.does(actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Ward", system: { changes } }]));
  await (await openMonitor(world)).press("[name=passTime]");
  const dialog = windowOf(world, ".hw-pass-time");
  await dialog.fill({ time: "1 hour" });
  await world.does(world.table.wait(300));
  expect(dialog.text(".hw-odds")).toContain(told);
});
