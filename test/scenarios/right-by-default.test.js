// What the sheet, the map and the calendar already say must count, with no setting touched.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copyableHazards, copyHazard } from "../../src/rulebooks/house-rules/copy.ts";
import { assess, TRAITS } from "../../src/rulebooks/index.ts";
import { gear } from "../table/systems/dnd5e/actors.js";
import { hero as pf2eHero } from "../table/systems/pf2e/actors.js";
import { openDerelict, space } from "./motion.js";
import { DAY, exhaustionOf, HOUR, hpOf, ID, MINUTE, openWorld, plain, words } from "./world.js";
import { openEditor, openMonitor, windowOf } from "./console.js";

const AUTOMATIC = { saves: "automatic", confirmSkips: false };
const openNew = (environment, options) =>
  openWorld({ climateRules: null, settings: AUTOMATIC, environment, ...options });
const checksOf = (world, token) =>
  Object.fromEntries(Object.entries(world.gm.api.getExposure(token)).map(([id, { checks }]) => [id, checks]));
const temperatureAt = (world, token) => world.gm.api.getEnvironment(token).temperatureF;

test("an hour at 125 °F in a new dnd5e world is the SRD's one save", async () => {
  const world = await openNew({ temperatureF: 125 });
  const hero = await world.hero();
  await world.pass(HOUR);
  expect(checksOf(world, hero)).toEqual({ "heat.extreme": 1 });
});

test("an unchanged copy of any hazard plays as the original, in every set and for every creature", () => {
  const places = fc.record(
    {
      temperatureF: fc.constantFrom(-200, -60, -30, -22, 0, 10, 35, 70, 100, 112, 125, 150, 212, 300, 2000),
      atmosphere: fc.constantFrom("thin", "severelyThin", "thick", "severelyThick", "toxic", "vacuum"),
      gravity: fc.constantFrom(0, 0.3, 1.4, 2, 6, 20),
      gravityRules: fc.constantFrom("bands", "increments", "degrees"),
      immersion: fc.constantFrom("swimming", "submerged"),
      altitudeFeet: fc.constantFrom(12_000, 16_000),
      pace: fc.constant("normal"),
      drink: fc.constant("none"),
      food: fc.constantFrom("short", "none"),
    },
    { requiredKeys: ["temperatureF"] },
  );
  const creatures = fc.record({
    traits: fc.subarray([...TRAITS], { maxLength: 2 }),
    armor: fc.constantFrom("none", "light", "heavy"),
    resistances: fc.subarray(["cold", "fire"]),
    scores: fc.record({ str: fc.constant(12), dex: fc.constant(12), con: fc.integer({ min: 3, max: 20 }) }),
  });
  const sets = ["sw5e", "srd", "d20", "pf2e"];
  const copies = sets.flatMap((set) => copyableHazards(set).map(({ id }) => copyHazard(id, ({ key }) => key, {}, set)));
  const unnamed = ({ hazards, effects }) => plain({ hazards: hazards.map(({ name, ...hazard }) => hazard), effects });
  expect(copies.length).toBeGreaterThan(80);
  for (const copy of copies) {
    const property = fc.property(places, fc.constantFrom(...sets), creatures, (place, climateRules, creature) => {
      const environment = { ...place, climateRules };
      expect(unnamed(assess(environment, creature, { rulebooks: [copy] }))).toEqual(
        unnamed(assess(environment, creature)),
      );
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  }
});

describe("house rules", () => {
  const severeCold = () => plain(copyHazard("cold.severe", ({ key }) => key));

  test("a band that is narrowed leaves the milder one in its place", () => {
    const copy = severeCold();
    copy.hazards[0].when.temperatureF.below = -40;
    expect(assess({ temperatureF: -30 }, {}, { rulebooks: [copy] }).hazards.map(({ id }) => id)).toEqual([
      "cold.extreme",
    ]);
  });

  test("a changed copy runs in its own set, and another set's original is left alone", () => {
    const copy = severeCold();
    copy.hazards[0].save.dc = 18;
    const dcIn = (climateRules) =>
      assess({ temperatureF: -30, climateRules }, {}, { rulebooks: [copy] }).hazards[0].save.dc;
    expect([dcIn("sw5e"), dcIn("srd")]).toEqual([18, 10]);
  });

  test("a book's ongoing effect can be disabled, and a trait is not guessed from inside a word", async () => {
    const world = await openNew();
    const [traits, effects] = [{ masked: { matches: "mask" } }, [{ id: "slow", speed: 0.5 }]];
    await world.does(world.gm.api.addRulebook({ format: 1, id: "fog", name: "Fog", traits, effects }));
    const [cloaked, masked] = [
      await world.hero({ items: [gear("Damask cloak")] }),
      await world.hero({ items: [gear("Gas mask")] }),
    ];
    expect([cloaked, masked].map((token) => plain(world.gm.api.getCreature(token).traits))).toEqual([
      [],
      ["fog.masked"],
    ]);
    expect(cloaked.actor.effects.size).toBe(1);
    await world.does(world.gm.api.addRulebook({ format: 1, id: "clear", name: "Clear", disables: "fog.slow" }));
    expect(cloaked.actor.effects.size).toBe(0);
  });
});

test("seconds that are left over from a jump in a combat are not lost at the next turn", async () => {
  const world = await openNew({ gravity: 1 }, { settings: AUTOMATIC });
  const drip = { id: "drip", when: { on: true }, trigger: "turn", onFail: [{ note: "Drips" }] };
  const book = { format: 1, id: "cave", name: "Cave", fields: { on: { type: "switch" } }, hazards: [drip] };
  await world.does(world.gm.api.addRulebook(book));
  const hero = await world.hero();
  const combat = await world.fight(hero);
  await world.setEnvironment({ features: { cave: { on: true } } });
  await world.pass(64);
  await world.does(combat.nextRound());
  await world.pass(62);
  expect(world.gm.api.getExposure(hero)["cave.drip"].checks).toBe((64 + 62) / 6 + 1);
});

describe("breath and water", () => {
  test("an hour under water drowns, even in a combat", async () => {
    const world = await openNew({ immersion: "submerged" }, { settings: { ...AUTOMATIC, confirmDeaths: false } });
    const hero = await world.hero();
    await world.fight(hero);
    await world.pass(HOUR);
    expect(exhaustionOf(hero)).toBe(6);
  });

  test("a round in vacuum gives no new breath", async () => {
    const world = await openNew({ immersion: "submerged" });
    const hero = await world.hero({ con: 10 });
    await world.pass(48);
    await world.setEnvironment({ atmosphere: "vacuum" });
    await world.pass(6);
    await world.setEnvironment({ immersion: "submerged" });
    expect(world.gm.api.getExposure(hero)["water.breath"].seconds).toBe(48);
  });

  test("one who is immune to suffocation is unharmed by vacuum, and one with its own time holds its breath that long", () => {
    expect(
      assess({ atmosphere: "vacuum", climateRules: "srd" }, { conditionImmunities: ["suffocation"] }).hazards,
    ).toEqual([]);
    expect(assess({ immersion: "submerged" }, { breathSeconds: HOUR }).hazards).toMatchObject([
      { periodSeconds: HOUR },
    ]);
  });

  test("a flyer over icy water is dry, and a diver at −150 feet is in the deep", async () => {
    const world = await openNew({ immersion: "swimming", temperatureF: 35 });
    const [flyer, diver] = [
      await world.hero({}, { token: { elevation: 40 } }),
      await world.hero({}, { token: { elevation: -150 } }),
    ];
    expect([flyer, diver].map((token) => Object.keys(checksOf(world, token)))).toEqual([
      [],
      ["water.frigid", "water.deep"],
    ]);
  });
});

describe("supplies", () => {
  async function carry(world, quantity) {
    const token = await world.hero({ items: [{ ...gear("Heat packs"), system: { ...gear("").system, quantity } }] });
    await world.does(
      world.gm.api.setItemTraits(token.actor.items.contents[0], { traits: ["coldGear"], lastsSeconds: 2 * HOUR }),
    );
    return token;
  }
  const leftOn = (world, token) => world.gm.api.getSupplies(token)[0]?.secondsLeft;

  test("a stack lasts its quantity times as long, and a quantity of 0 grants nothing", async () => {
    const world = await openNew();
    const [none, two] = [await carry(world, 0), await carry(world, 2)];
    world.loadDice(20, 20);
    await world.setEnvironment({ temperatureF: -10 });
    await world.pass(3 * HOUR);
    expect([checksOf(world, none), checksOf(world, two), leftOn(world, two)]).toEqual([
      { "cold.extreme": 3 },
      {},
      HOUR,
    ]);
    await world.does(two.actor.items.contents[0].update({ "system.quantity": 3 }));
    expect(leftOn(world, two)).toBe(3 * HOUR);
  });

  test("one that changes hands while a long skip is asked about is used once", async () => {
    const world = await openNew(undefined, { settings: {}, climateRules: "sw5e" });
    const [giver, taker] = [await carry(world, 2), await world.hero()];
    await world.setEnvironment({ temperatureF: -30 });
    await world.pass(3 * HOUR);
    const [packs] = giver.actor.items.contents;
    await world.does(taker.actor.createEmbeddedDocuments("Item", [packs.toObject()]));
    await world.does(packs.delete());
    world.loadDice(20, 20);
    await world.press(world.gm, "Run it");
    expect(leftOn(world, taker)).toBe(HOUR);
  });
});

test("a fall that deals the hit point maximum beyond 0 is a death for the GM to confirm", async () => {
  const world = await openNew({});
  const hero = await world.hero({ hp: 12 });
  await world.does(hero.actor.update({ "system.attributes.hp.value": 5 }));
  world.loadDice(6, 6);
  await world.does(world.gm.api.fall(hero, 50));
  expect([world.entries().at(-1).state, hpOf(hero)]).toEqual(["fatal", 5]);
});

describe("auras", () => {
  const WARM = { radiusFeet: 15, environment: { temperatureF: 50 } };
  const openCamp = (temperatureF = 0, options) =>
    openDerelict({ environment: { gravity: 1, temperatureF }, ...options });

  test("a campfire warms a cold night and leaves a hot day alone", async () => {
    const steps = [
      { afterSeconds: 0, set: { temperatureF: 85 } },
      { afterSeconds: HOUR, set: { temperatureF: 20 } },
    ];
    const world = await openNew({ schedule: { steps } });
    const hero = await world.hero();
    await world.does(world.gm.api.setAura(hero, { ...WARM, only: "warms" }));
    expect(temperatureAt(world, hero)).toBe(85);
    await world.pass(HOUR);
    expect(temperatureAt(world, hero)).toBe(50);
  });

  test("a campfire that was placed before it could only warm is mended", async () => {
    const world = await openCamp(85);
    const [fire, cooler] = [await world.crew("Campfire"), await world.crew("Cooler", space(9))];
    for (const token of [fire, cooler])
      await world.does(token.update({ [`flags.${ID}.aura`]: JSON.stringify({ format: 2, value: WARM }) }));
    await world.set("format", 2);
    await world.reloadGm();
    expect([fire, cooler].map(({ uuid }) => temperatureAt(world, world.gm.fromUuidSync(uuid)))).toEqual([85, 50]);
  });

  test("a closed door stops one, unless it goes through walls", async () => {
    const world = await openCamp();
    const [bearer, other] = [await world.crew("Bearer"), await world.crew("Other", space(2))];
    await world.does(world.gm.api.setAura(bearer, WARM));
    const door = await world.bulkhead(1, { door: 1, ds: 0 });
    expect(Object.keys(checksOf(world, other))).toEqual(["cold.extreme"]);
    await world.does(door.update({ ds: 1 }));
    expect(temperatureAt(world, other)).toBe(50);
    await world.does(door.update({ ds: 0 }));
    await world.does(world.gm.api.setAura(bearer, { ...WARM, throughWalls: true }));
    expect(temperatureAt(world, other)).toBe(50);
  });

  test("a hidden monster's acts on nobody else until it is shown", async () => {
    const world = await openCamp(70, { players: ["Player1"] });
    const [hero, wraith] = [await world.crew("Hero"), await world.npc({}, { token: { ...space(1), hidden: true } })];
    await world.does(world.gm.api.setAura(wraith, { radiusFeet: 15, environment: { temperatureF: -30 } }));
    await world.does(world.table.wait(100));
    expect([checksOf(world, hero), words(world.players[0].document.body)]).toEqual([
      {},
      expect.not.stringContaining("30"),
    ]);
    await world.does(wraith.update({ hidden: false }));
    expect(checksOf(world, hero)).toEqual({ "cold.severe": 0 });
  });

  test("it goes with its wearer: to another scene, with the group's token, or with no token", async () => {
    const world = await openCamp();
    const [wearer, stayer] = [
      await world.crew("Wearer", {}, { items: [gear("Heater")] }),
      await world.crew("Stayer", space(1)),
    ];
    await world.does(world.gm.api.setAura(wearer.actor.items.contents[0], WARM));
    const group = await world.does(
      world.gm.Actor.create({ name: "Party", type: "group", system: { members: [{ actor: wearer.actor.id }] } }),
    );
    async function isCold(token) {
      const exposed = () => world.gm.api.getExposure(token)["cold.extreme"]?.seconds ?? 0;
      const before = exposed();
      await world.pass(MINUTE);
      return exposed() > before;
    }
    const overland = await world.addScene({ temperatureF: 0 });
    await world.place(group, {}, overland);
    expect([await isCold(wearer), await isCold(stayer)]).toEqual([false, false]);
    await world.does(overland.activate());
    expect([await isCold(wearer), await isCold(stayer)]).toEqual([false, true]);
    await world.does(world.gm.api.partyIsHere(await world.addScene({ temperatureF: 0 })));
    expect(await isCold(wearer)).toBe(false);
  });
});

describe("calendars", () => {
  const desertOf = (world) => world.gm.api.getLibrary().find(({ id }) => id === "desertDays").environment;

  test("day and night follow a change to 16-hour days", async () => {
    const world = await openNew();
    await world.setEnvironment(desertOf(world));
    world.gm.game.time.calendar.days.hoursPerDay = 16;
    await world.pass((16 + 8) * HOUR);
    expect(temperatureAt(world, world.scene)).toBe(115);
    await world.pass(8 * HOUR);
    expect(temperatureAt(world, world.scene)).toBe(-5);
  });

  test("on Pathfinder they follow its own world clock", async () => {
    const world = await openNew(undefined, {
      system: "pf2e",
      systemSettings: { "pf2e.worldClock": { worldCreatedOn: "2026-03-01T12:00:00.000Z" } },
    });
    await world.setEnvironment(desertOf(world));
    expect(temperatureAt(world, world.scene)).toBe(115);
    await world.pass(DAY / 2);
    expect(temperatureAt(world, world.scene)).toBe(-5);
  });

  test("a schedule of two periods gives one who cannot fail the same checks in one skip as in steps", async () => {
    const steps = [
      { afterSeconds: 0, set: { temperatureF: -10, features: { sleet: { hard: true } } } },
      { afterSeconds: 25 * MINUTE, set: {} },
    ];
    const adjust = [
      { if: { place: { hard: false } }, every: "20 minutes" },
      { if: { size: "medium" }, mode: "pass" },
    ];
    const hazards = [
      { id: "sting", every: "7 minutes", save: { roll: "con", dc: 10 }, adjust, onFail: [{ damage: "1" }] },
    ];
    const counts = [];
    for (const pieces of [1, 48]) {
      const world = await openNew();
      await world.does(
        world.gm.api.addRulebook({
          format: 1,
          id: "sleet",
          name: "Sleet",
          fields: { hard: { type: "switch" } },
          hazards,
        }),
      );
      const hero = await world.hero({ resist: ["cold"] });
      await world.setEnvironment({ schedule: { repeatSeconds: HOUR, steps } });
      for (let piece = 0; piece < pieces; piece++) await world.pass(DAY / pieces);
      counts.push(checksOf(world, hero)["sleet.sting"]);
    }
    expect([counts[0], counts[0] > 72]).toEqual([counts[1], true]);
  });
});

test("on Pathfinder a token falls whether it travels or crawls", async () => {
  const world = await openNew({}, { system: "pf2e" });
  const hero = await world.add(pf2eHero({ hp: 100 }), { token: { elevation: 40 } });
  await world.does(hero.move({ elevation: 20 }));
  await world.fight(hero);
  await world.does(hero.move({ elevation: 0 }));
  expect(hpOf(hero)).toBe(80);
});

describe("Pass time", () => {
  async function passTyped(world, time) {
    await (await openMonitor(world)).press("[name=passTime]");
    const dialog = windowOf(world, ".hw-pass-time");
    await dialog.fill({ time });
    await dialog.submit();
    return world.gm.game.time.worldTime;
  }

  test("takes a day to be the calendar's", async () => {
    const world = await openNew();
    world.gm.game.time.calendar.days.hoursPerDay = 28;
    expect(await passTyped(world, "1 day")).toBe(28 * HOUR);
  });

  test("refuses dice, and says why", async () => {
    const world = await openNew();
    expect([await passTyped(world, "2d4 hours"), world.gm.notifications.at(-1).text]).toEqual([
      0,
      expect.stringContaining("has dice"),
    ]);
  });
});

test("an importer's name for an item protects, and a sheet's Hold Breath counts", async () => {
  const world = await openNew({ immersion: "submerged" });
  const necklace = gear("Halskette");
  necklace.system.identifier = "necklace-of-adaptation-legacy";
  const description = { value: "<p>It can hold its breath for 1 hour.</p>" };
  const lungs = { name: "Hold Breath", type: "feat", system: { identifier: "hold-breath", description } };
  const divers = [await world.hero({ items: [necklace] }), await world.hero({ items: [lungs] })];
  await world.pass(59 * MINUTE);
  expect([world.entries(), divers.map(exhaustionOf)]).toEqual([[], [0, 0]]);
});

test("a preset file is read as people write it", async () => {
  const world = await openNew();
  const presets = [{ name: "Pass", environment: { atmosphere: "Thin", temperatureF: "-10" } }];
  await (await openEditor(world)).upload(JSON.stringify({ format: 1, presets }));
  expect(plain(world.gm.api.getLibrary()[0].environment)).toEqual({ atmosphere: "thin", temperatureF: -10 });
});
