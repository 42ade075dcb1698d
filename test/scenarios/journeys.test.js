// Days on the road, in one click.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gear } from "../table/systems/dnd5e/actors.js";
import { openMonitor, windowOf } from "./console.js";
import { DAY, exhaustionOf, HOUR, hpOf, openWorld, plain, words } from "./world.js";
import { hero as pf2eHero, party as pf2eParty } from "../table/systems/pf2e/actors.js";

const consumable = (name, quantity) => ({ name, type: "consumable", system: { quantity, type: { value: "food" } } });

async function openRoad(environment = {}, sheets = [{}], options) {
  const world = await openWorld({ climateRules: null, environment, ...options });
  const party = [];
  for (const [index, sheet] of sheets.entries())
    party.push(await world.hero({ name: `Hero ${index + 1}`, hp: 40, ...sheet }));
  return Object.assign(world, {
    party,
    travel: (plan) => world.does(world.gm.api.travel(plan)),
    time: () => world.gm.game.time.worldTime,
    card: () => world.read(world.cards().at(-1)),
    dcs: () =>
      world
        .entries()
        .flatMap(({ tally }) => tally?.hazards ?? [])
        .map(({ id, checks, dcs }) => [id, checks, ...dcs]),
  });
}

const quantityOf = ({ actor }, name) => actor.items.getName(name).system.quantity;

test("three days in the tundra are 8 saves a day, a rest each night, and one card", async () => {
  const world = await openRoad({ temperatureF: -10 }, [{}, { items: [gear("Winter clothes")] }], {
    players: ["Player1"],
  });
  const [bare, clothed] = world.party;
  await world.does(bare.actor.update({ "system.attributes.hp.value": 10, "system.attributes.exhaustion": 4 }));
  const before = world.gm.game.messages.size;
  world.loadDice(20, 20);
  await world.travel({ days: 3 });
  expect([world.time(), hpOf(bare), exhaustionOf(bare), exhaustionOf(clothed)]).toEqual([3 * DAY, 40, 1, 0]);
  expect(world.dcs()).toEqual(Array(3).fill(["cold.extreme", 8, 10, 10]));
  expect(world.gm.game.messages.size - before).toBe(1);
  expect(await world.card()).toContain("A journey of 3 days: 72 miles");
  expect(world.prompt(world.players[0])).toBeNull();
});

test("a camp in the open is as cold as the march", async () => {
  const world = await openRoad({ temperatureF: -10 });
  world.loadDice(20, 20);
  await world.travel({ days: 1, camp: "exposed", pace: "fast" });
  expect([world.dcs(), await world.card()]).toEqual([
    [["cold.extreme", 24, 10, 10]],
    expect.stringContaining("30 miles"),
  ]);
});

test("a march is forced after eight hours, and the count starts again each day", async () => {
  const world = await openRoad();
  world.loadDice(20, 20);
  await world.travel({ days: 2, marchHours: 11 });
  expect(world.dcs()).toEqual(Array(2).fill(["srd.march", 3, 11, 13]));
});

test("marching by night keeps out of the desert's heat", async () => {
  const steps = [
    { afterSeconds: 6 * HOUR, set: { temperatureF: 115 } },
    { afterSeconds: 18 * HOUR, set: { temperatureF: 60 } },
  ];
  const world = await openRoad({ schedule: { repeatSeconds: DAY, steps } });
  await world.does(world.gm.api.passTime(20 * HOUR, 20 * HOUR));
  await world.travel({ days: 2 });
  expect(world.dcs()).toEqual([]);
});

describe("food and water", () => {
  test("come from one's own pack, then a companion's, and Undo returns them", async () => {
    const world = await openRoad({}, [{ items: [consumable("Rations", 1)] }, { items: [consumable("Rations", 9)] }]);
    await world.travel({ days: 3, trackFood: true });
    expect(world.party.map((token) => quantityOf(token, "Rations"))).toEqual([0, 4]);
    await world.press(world.gm, "Undo the journey");
    expect(world.party.map((token) => quantityOf(token, "Rations"))).toEqual([1, 9]);
    expect(await world.card()).toContain("Rests and the time cannot be taken back");
  });

  test("thirst brings exhaustion that no rest removes, until a day with enough to drink", async () => {
    const world = await openRoad();
    const [hero] = world.party;
    await world.travel({ days: 2, trackWater: true });
    expect(exhaustionOf(hero)).toBe(2);
    const [cask] = await world.does(hero.actor.createEmbeddedDocuments("Item", [consumable("Cask", 2)]));
    await world.does(world.gm.api.setItemTraits(cask, { traits: ["drink"], lastsSeconds: DAY }));
    await world.travel({ days: 1, trackWater: true });
    expect([exhaustionOf(hero), quantityOf(hero, "Cask")]).toEqual([1, 1]);
  });

  test("in heat one drinks double, and so is spared the heat", async () => {
    const world = await openRoad({ temperatureF: 110 }, [{ items: [consumable("Water (Pint)", 40)] }]);
    await world.travel({ days: 2, trackWater: true });
    expect([quantityOf(world.party[0], "Water (Pint)"), world.dcs()]).toEqual([8, []]);
  });

  test("starvation begins at the end of the fifth day", async () => {
    const world = await openRoad();
    await world.travel({ days: 6, trackFood: true });
    expect(exhaustionOf(world.party[0])).toBe(2);
  });
});

test("it stops at the end of the hour in which someone drops, and can go on", async () => {
  const world = await openRoad({}, [{ hp: 25 }]);
  const hazards = [
    { id: "thorns", when: { on: true }, every: "50 minutes", onFail: [{ damage: "10", type: "piercing" }] },
  ];
  await world.does(
    world.gm.api.addRulebook({ format: 1, id: "briar", name: "Briar", fields: { on: { type: "switch" } }, hazards }),
  );
  await world.setEnvironment({ features: { briar: { on: true } } });
  await world.travel({ days: 2 });
  expect([world.time(), hpOf(world.party[0])]).toEqual([3 * HOUR, 0]);
  await world.setEnvironment(null);
  await world.does(world.party[0].actor.update({ "system.attributes.hp.value": 1 }));
  await world.press(world.gm, "Go on");
  expect([world.time(), hpOf(world.party[0]), world.cards().length]).toEqual([2 * DAY, 25, 1]);
});

test("it is refused with the cause, and no time passes", async () => {
  const world = await openRoad({}, [], { players: ["Player1"] });
  await expect(world.travel({ days: 3 })).rejects.toThrow("Nobody is in the party");
  const hero = await world.hero();
  for (const days of [0, 61, 1.5, "3"]) await expect(world.travel({ days })).rejects.toThrow("from 1 to 60");
  await expect(world.travel({ days: 1, marchHours: 25 })).rejects.toThrow("24 hours");
  await expect(world.travel({ days: 1, pace: "brisk" })).rejects.toThrow("pace");
  await expect(world.players[0].api.travel({ days: 1 })).rejects.toThrow("GM");
  await world.fight(hero);
  await expect(world.travel({ days: 3 })).rejects.toThrow("combat");
  expect(world.time()).toBe(0);
});

test("a character who is not in the game's party stays at home", async () => {
  const world = await openRoad({}, [{}, {}]);
  const [member, retired] = world.party;
  await world.does(
    world.gm.Actor.create({ name: "Party", type: "group", system: { members: [{ actor: member.actor.id }] } }),
  );
  const tundra = await world.addScene({ temperatureF: -10 });
  await world.does(world.gm.api.partyIsHere(tundra));
  await world.does(retired.actor.update({ "system.attributes.hp.value": 3 }));
  world.loadDice(20, 20);
  await world.travel({ days: 1 });
  expect([await world.card(), hpOf(retired), world.dcs().length]).toEqual([
    expect.not.stringContaining("Hero 2"),
    3,
    1,
  ]);
});

test("a disease's save comes after each night's rest", async () => {
  const world = await openRoad();
  await world.does(world.gm.api.setAilment(world.party[0], "srd51.rot", 1));
  await world.travel({ days: 3 });
  expect(plain(world.gm.api.getAilments(world.party[0]))).toEqual({ "srd51.rot": 4 });
});

test("the window shows the odds, the gear that is missing and the food, and remembers its choices", async () => {
  const world = await openRoad({ temperatureF: -10 }, [
    { items: [consumable("Rations", 5)] },
    { items: [gear("Parka")] },
  ]);
  const [monitor, dialog] = [await openMonitor(world), windowOf(world, ".hw-travel")];
  await monitor.press("[name=travel]");
  await dialog.fill({ days: " 4 ", trackFood: true });
  await world.does(world.table.wait(300));
  expect(dialog.text(".hw-odds")).toMatch(
    /4 days from now, and 96 miles.*Hero 1 ?99%.*Hero 2 ?0%.*food lasts 2 days.*Hero 1 lacks this gear: Cold-weather gear/,
  );
  world.loadDice(20, 20);
  await dialog.submit();
  await monitor.press("[name=travel]");
  expect([world.time(), dialog.find("[name=days]").value, dialog.find("[name=trackFood]").checked]).toEqual([
    4 * DAY,
    "4",
    true,
  ]);
});

test("Stop ends it between two days", async () => {
  const world = await openRoad();
  const stopping = world.gm.Hooks.on("updateWorldTime", async () => {
    world.gm.Hooks.off("updateWorldTime", stopping);
    const value = {
      id: "stop",
      name: "stopJourney",
      data: JSON.parse(world.gm.game.settings.get("hostile-worlds", "journey")).value.id,
    };
    await world.gm.game.user.setFlag("hostile-worlds", "request", JSON.stringify({ format: 1, value }));
  });
  await world.travel({ days: 30 });
  expect([world.time(), words(world.gm.document.body)]).toEqual([DAY, expect.not.stringContaining("Travelling")]);
});

test("a journey equals the same days played by hand with the same dice", async () => {
  const plans = fc.record({
    temperatureF: fc.constantFrom(-10, 70, 110),
    days: fc.integer({ min: 1, max: 3 }),
    marchHours: fc.integer({ min: 2, max: 11 }),
    camp: fc.constantFrom("sheltered", "exposed"),
    rest: fc.boolean(),
    faces: fc.array(fc.constantFrom(4, 12, 17, 19, 20, 20, 20, 20, 20, 20, 20, 20), { minLength: 90, maxLength: 90 }),
  });
  const property = fc.asyncProperty(plans, async ({ temperatureF, faces, ...plan }) => {
    const results = [];
    for (const isByHand of [false, true]) {
      const settings = { saves: "automatic", confirmSkips: false, confirmDeaths: false };
      const world = await openRoad({ temperatureF }, [{ con: 18 }], { settings });
      const [hero] = world.party;
      world.loadDice(20, ...faces);
      if (!isByHand) await world.travel(plan);
      for (let day = 0; isByHand && day < plan.days; day++) {
        await world.setEnvironment({ temperatureF, pace: "normal" });
        for (let hour = 0; hour < plan.marchHours; hour++) await world.pass(HOUR);
        await world.setEnvironment({ temperatureF });
        const camp = DAY - plan.marchHours * HOUR;
        await world.does(world.gm.api.passTime(camp, plan.camp === "sheltered" ? camp : 0));
        if (plan.rest && exhaustionOf(hero) < 6) await world.does(hero.actor.longRest({ dialog: false, chat: false }));
      }
      results.push([exhaustionOf(hero), exhaustionOf(hero) < 6 && plain(world.gm.api.getExposure(hero))]);
    }
    expect(results[0]).toEqual(results[1]);
  });
  await fc.assert(property, { seed: 11, numRuns: 8 });
});

describe("a week", () => {
  const entry = (world, id) => plain(world.gm.api.getLibrary().find((each) => each.id === id).environment);

  test("in the tundra: one failure a day is slept off, and a run of them stops the journey", async () => {
    const world = await openRoad({ temperatureF: -10 }, [{ items: [consumable("Rations", 10)] }]);
    const [hero] = world.party;
    world.loadDice(20, ...Array(7).fill([1, 20, 20, 20, 20, 20, 20, 20]).flat(), 1);
    await world.does(hero.actor.update({ "system.attributes.hp.value": 5 }));
    await world.travel({ days: 7, trackFood: true });
    expect([world.time(), exhaustionOf(hero), hpOf(hero), quantityOf(hero, "Rations")]).toEqual([7 * DAY, 0, 40, 3]);
    await world.travel({ days: 1 });
    expect([world.time(), world.entries().at(-1).state]).toEqual([7 * DAY + 6 * HOUR, "fatal"]);
  });

  test("in the desert: two gallons a day keep off the heat", async () => {
    const world = await openRoad({}, [{ items: [consumable("Water (Pint)", 120), gear("Winter clothes")] }]);
    await world.setEnvironment(entry(world, "desertDays"));
    await world.does(world.gm.api.passTime(8 * HOUR, 8 * HOUR));
    await world.travel({ days: 7, trackWater: true });
    const [hero] = world.party;
    expect([world.time(), exhaustionOf(hero), quantityOf(hero, "Water (Pint)")]).toEqual([7 * DAY + 8 * HOUR, 0, 8]);
  });
});

test("a successor goes on from the same hour, and no day or rest is repeated", async () => {
  const world = await openRoad({}, [{ items: [consumable("Rations", 9)] }]);
  const assistant = await world.join("Assistant");
  await world.does(world.party[0].actor.update({ "system.attributes.exhaustion": 5 }));
  let meals = 0;
  world.table.intercept(({ type, user }) =>
    type === "Item" && user === "Gamemaster" && ++meals === 2 ? "killAfter" : undefined,
  );
  void world.gm.api.travel({ days: 4, trackFood: true });
  await world.does(world.table.wait(20_000));
  const hero = assistant.fromUuidSync(world.party[0].uuid);
  expect([meals, assistant.game.time.worldTime, quantityOf(hero, "Rations"), exhaustionOf(hero)]).toEqual([
    2,
    4 * DAY,
    5,
    1,
  ]);
});

test("on Pathfinder 2e the party takes its game's own cold and rest", async () => {
  const world = await openRoad({ temperatureF: 10 }, [], { system: "pf2e" });
  const [hero, retired] = [await world.add(pf2eHero({ hp: 100 })), await world.add(pf2eHero({ name: "Retired" }))];
  await world.does(world.gm.Actor.create({ ...pf2eParty([hero.actor]), _id: "xxxPF2ExPARTYxxx" }, { keepId: true }));
  await world.does(retired.delete());
  world.loadDice(6, 2);
  await world.travel({ days: 2 });
  // Each day is 8 hours at 1d6, and then a rest that heals 1 and ends the fatigue.
  expect([hpOf(hero), hero.actor.hasCondition("fatigued"), hpOf(retired)]).toEqual([70, false, 30]);
});
