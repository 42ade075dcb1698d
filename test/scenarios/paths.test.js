// Hazards that strike on the way, and not only where a move ends.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openDerelict, space, where } from "./motion.js";
import { GENERATIONS, hpOf, plain } from "./world.js";

const srd = (fields) => ({ features: { srd: fields } });
const strip = (from, spaces) => ({ ...space(from, -2), width: spaces * 100, height: 500 });

async function openFloor(options) {
  const world = await openDerelict({ environment: null, ...options });
  return Object.assign(world, { hero: await world.crew("Vesna", {}, { hp: 300 }), newHero: world.hero });
}

const hits = (world) =>
  world.entries().flatMap(({ difference, state }) => (state === "done" && difference?.hits) || []);

describe.each(GENERATIONS)("on Foundry %i", (generation) => {
  test("30 feet of spikes are six hits in one row, and one write to the actor", async () => {
    const world = await openFloor({ generation });
    await world.addRegion(srd({ spikes: true }), strip(2, 6));
    let writes = 0;
    world.gm.Hooks.on("updateActor", (_, changes) => (writes += Number(!!changes.system)));
    world.loadDice(4, 2);
    await world.move(world.hero, space(10));
    expect(hits(world)).toMatchObject([{ formula: "2d4", times: 6, taken: 24 }]);
    expect([hpOf(world.hero), world.cards().length, writes]).toEqual([276, 1, 1]);
    await world.press(world.gm, "Undo");
    expect(hpOf(world.hero)).toBe(300);
  });

  test("one who slips ends up on the ice, and the spikes beyond it never strike", async () => {
    const world = await openFloor({ generation, settings: {}, players: ["Player1"] });
    const [player] = world.players;
    await world.addRegion(srd({ ice: true }), strip(2, 2));
    await world.addRegion(srd({ spikes: true }), strip(5, 2));
    await world.move(player.fromUuidSync(world.hero.uuid), space(9));
    expect(hpOf(world.hero)).toBe(300);
    await world.roll(player, 1);
    expect([where(world.hero), world.hero.actor.statuses.has("prone"), hpOf(world.hero)]).toEqual([
      space(2),
      true,
      300,
    ]);
  });

  test("one who keeps her feet goes on into the spikes", async () => {
    const world = await openFloor({ generation });
    await world.addRegion(srd({ ice: true }), strip(2, 2));
    await world.addRegion(srd({ spikes: true }), strip(5, 2));
    world.table.dice.next(20);
    world.loadDice(4, 1);
    await world.move(world.hero, space(9));
    expect([where(world.hero), hpOf(world.hero)]).toEqual([space(9), 296]);
  });
});

test("a river of lava cannot be crossed for free", async () => {
  const world = await openFloor({ climateRules: null });
  await world.addRegion({ temperatureF: 2000 }, strip(2, 2));
  world.table.dice.next(...Array(10).fill(5));
  await world.move(world.hero, space(8));
  expect(hpOf(world.hero)).toBe(250);
});

test("a teleport meets only where it lands, and a flier nothing on the ground", async () => {
  const world = await openFloor();
  await world.addRegion(srd({ spikes: true }), strip(2, 3));
  await world.does(world.hero.actor.update({ "system.attributes.movement.fly": 60 }));
  await world.move(world.hero, { ...space(8), action: "blink" });
  await world.move(world.hero, [
    { ...space(8), elevation: 20, action: "fly" },
    { ...space(0), elevation: 20, action: "fly" },
  ]);
  expect(world.entries()).toEqual([]);
});

test("a GM's move in a paused game only arranges the token", async () => {
  const world = await openFloor();
  await world.addRegion(srd({ spikes: true, ice: true }), strip(2, 3));
  await world.does(world.gm.game.togglePause(true, { broadcast: true }));
  await world.move(world.hero, space(3));
  expect(world.entries()).toEqual([]);
});

test("undoing a move takes back what it set off", async () => {
  const world = await openFloor();
  await world.addRegion(srd({ spikes: true }), strip(2, 3));
  await world.move(world.hero, space(8));
  expect(hpOf(world.hero)).toBeLessThan(300);
  await world.move(world.hero, { ...space(0), action: "displace" }, { method: "undo" });
  expect(hpOf(world.hero)).toBe(300);
});

test("a drift through an aura and a Region meets both", async () => {
  const world = await openFloor({ environment: { gravity: 0 } });
  await world.addRegion(srd({ cloudkill: true }), strip(2, 1));
  const brazier = await world.newHero({ name: "Brazier" }, { owner: null, token: space(5, 1) });
  await world.does(world.gm.api.setAura(brazier, { radiusFeet: 6, environment: srd({ burning: true }) }));
  const combat = await world.fight(brazier, world.hero);
  await world.launch(world.hero, { x: 40, y: 0 });
  await world.does(combat.nextTurn());
  expect(where(world.hero)).toEqual(space(8));
  expect(world.hazards()).toEqual(expect.arrayContaining(["srd.cloudkill", "srd.flames"]));
});

test("a push carries a creature along the wind until a wall, and a pit drops it", async () => {
  const world = await openFloor();
  const gust = { id: "gust", when: { on: true }, trigger: "enter", onFail: [{ push: 30 }] };
  await world.does(
    world.gm.api.addRulebook({
      format: 1,
      id: "vent",
      name: "Vent",
      fields: { on: { type: "switch" } },
      hazards: [gust],
    }),
  );
  await world.addRegion(
    { features: { vent: { on: true } }, directionDegrees: 180 },
    { ...space(2), width: 100, height: 100 },
  );
  await world.wall(space(-9, 4), space(9, 4));
  await world.move(world.hero, space(2));
  expect(where(world.hero)).toEqual(space(2, 3));
  await world.addRegion(srd({ pit: true, pitDepth: 30 }), { ...space(4, 3), width: 100, height: 100 });
  await world.move(world.hero, space(7, 3));
  expect([where(world.hero), world.fallDice()]).toEqual([space(4, 3), ["3d6"]]);
});

describe("Undo of a push", () => {
  /** Each time that the trap is set off, it pushes the hero two spaces to the right. */
  async function pushed(times) {
    const world = await openFloor();
    const hazards = [{ id: "ram", trigger: "manual", onFail: [{ push: 10 }] }];
    await world.does(world.gm.api.addRulebook({ format: 1, id: "trap", name: "Trap", hazards }));
    for (let count = 0; count < times; count++) await world.does(world.gm.api.trigger("trap.ram", [world.hero]));
    async function undo(index) {
      await world.press(world.gm, "Undo", index);
      if (world.gm.document.querySelector("dialog")) await world.answerDialog(world.gm, "yes");
      return where(world.gm.fromUuidSync(world.hero.uuid));
    }
    return { world, undo };
  }

  test("puts the token back, one push at a time, even after a reload", async () => {
    const { world, undo } = await pushed(2);
    expect(where(world.hero)).toEqual(space(4));
    await world.reloadGm();
    expect([await undo(-1), await undo(-1)]).toEqual([space(2), space(0)]);
  });

  test("goes back only as far as a wall let it be pushed", async () => {
    const { world, undo } = await pushed(0);
    await world.bulkhead(2);
    await world.does(world.gm.api.trigger("trap.ram", [world.hero]));
    expect([where(world.hero), await undo(0)]).toEqual([space(1), space(0)]);
  });

  test("leaves a token that has moved since, whoever moved it", async () => {
    const { world, undo } = await pushed(2);
    expect(await undo(0)).toEqual(space(4));
    await world.move(world.hero, space(4, 3));
    expect(await undo(0)).toEqual(space(4, 3));
  });
});

test("500 feet of spikes, by 1,000 waypoints, are one row", async () => {
  const world = await openFloor();
  await world.does(world.hero.actor.update({ "system.attributes.hp": { max: 9999, value: 9999 } }));
  await world.addRegion(srd({ spikes: true, spikesDamage: "1" }), strip(1, 1));
  await world.move(
    world.hero,
    Array.from({ length: 1000 }, (_, index) => space(index < 200 ? (index + 1) % 2 : -(index % 2))),
  );
  expect(hits(world)).toMatchObject([{ times: 100, taken: 100 }]);
});

test("one long move does what the same move does square by square", async () => {
  const world = await openFloor();
  const fields = { feet: { type: "choice", choices: { none: "None", 5: "5", 10: "10", 15: "15" } } };
  const hazards = [5, 10, 15].map((everyFeet) => ({
    ...{ id: `every${everyFeet}`, when: { feet: String(everyFeet) }, trigger: "move", everyFeet },
    onFail: [{ damage: String(everyFeet), type: "fire" }],
  }));
  await world.does(
    world.gm.api.addRulebook({
      format: 1,
      id: "coals",
      name: "Coals",
      fields: { feet: { ...fields.feet, default: "none" } },
      hazards,
    }),
  );
  const patch = fc.record({
    feet: fc.constantFrom("5", "10", "15"),
    from: fc.integer({ min: 1, max: 6 }),
    spaces: fc.integer({ min: 1, max: 6 }),
  });
  const heading = fc.constantFrom([1, 0], [1, 1], [1, -1]);
  let total = 0;
  const property = fc.asyncProperty(
    fc.array(patch, { minLength: 1, maxLength: 3 }),
    heading,
    async (patches, [dx, dy]) => {
      const regions = [];
      for (const [index, { feet, from, spaces }] of patches.entries())
        regions.push(
          await world.addRegion(
            { features: { coals: { feet } } },
            { ...space(from, -10), width: spaces * 100, height: 2000 + index },
          ),
        );
      const lost = [];
      for (const stops of [[9], [1, 2, 3, 4, 5, 6, 7, 8, 9]]) {
        for (const step of stops) await world.move(world.hero, space(step * dx, step * dy));
        lost.push(300 - hpOf(world.hero));
        await world.move(world.hero, { ...space(0), action: "blink" });
        await world.does(world.hero.actor.update({ "system.attributes.hp.value": 300 }));
        await world.does(world.gm.api.resetClocks(world.hero.actor));
      }
      for (const region of regions) await world.does(region.delete());
      total += lost[0];
      expect(plain(lost)[0]).toBe(lost[1]);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 12 });
  expect(total).toBeGreaterThan(100);
});
