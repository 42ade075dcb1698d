// Every entry of the library against its book's own numbers.
import { describe, expect, test } from "vitest";
import { bookFrom } from "../../src/core/rulebook/book.ts";
import { hazardFrom } from "../../src/core/rulebook/hazards.ts";
import { readRulebook } from "../../src/core/rulebook/parse.ts";
import { merged } from "../../src/core/schedule.ts";
import { assess } from "../../src/rulebooks/index.ts";
import { BOOK_ENTRIES, libraryBooks } from "../../src/rulebooks/library/books.ts";

const [ROUND, MINUTE, HOUR, DAY] = [6, 60, 3600, 86_400];
const BOOKS = libraryBooks(String);
const tested = new Set();

function placeOf(id, fields = {}, more = {}) {
  const { book, entry } = BOOK_ENTRIES.find((each) => `${each.book}.${each.name}` === id);
  tested.add(id);
  return merged({ ...entry.environment, ...more }, { features: { [book]: fields } });
}

const amount = (value) => (typeof value === "object" ? `${value.formula}×${value.times}` : value);

function outcome({ kind, formula, type, scale, nonlethal, id, levels, status, value, ability, feet, afterPasses }) {
  const name = id?.split(".")[1];
  if (kind === "damage") return `${formula}${scale ? `×${scale}` : ""} ${nonlethal ? "nonlethal " : ""}${type}`;
  if (kind === "afflict") return `+${name}${levels ? ` ${levels}` : ""}`;
  if (kind === "ease") return `−${name}${levels ? ` ${levels}` : ""}${afterPasses ? ` after ${afterPasses}` : ""}`;
  return [status ?? kind, formula, ability, levels, value, amount(feet)].filter(Boolean).join(" ");
}

/** A hazard in a few words: when, what roll, and each result. */
function brief({ trigger, periodSeconds, onsetSeconds, onsetDice, everyFeet, save, ...results }) {
  const said = (key) =>
    results[key]
      ?.filter(({ kind }) => kind !== "resetPasses" && kind !== "note")
      .map(outcome)
      .join(", ");
  const roll = save && [save.roll, ...(save.otherRolls ?? [])].join("/");
  return {
    when: [trigger].flat().join("/"),
    ...(trigger === "period" && { every: periodSeconds }),
    ...(everyFeet && { everyFeet }),
    ...(onsetSeconds && { onset: amount(onsetDice ?? onsetSeconds) }),
    ...(save && { save: `${roll} ${save.dc}${save.dcStep ? ` +${save.dcStep}` : ""}` }),
    ...(save?.bonus && { bonus: save.bonus }),
    ...(save && save.mode !== "normal" && { mode: save.mode }),
    fail: said("onFail"),
    pass: said("onPass"),
    criticalFail: said("onCriticalFail"),
    criticalPass: said("onCriticalPass"),
  };
}

const ailing = (levels) => ({ afflictions: Object.entries(levels).map(([id, level]) => ({ id, level })) });
const hazards = (place, creature) => assess(place, creature).hazards.map(brief);
const effects = (place, creature) => assess(place, creature).effects;
const rolls = (place, creature) =>
  effects(place, creature).flatMap((effect) =>
    (effect.rolls ?? []).map(({ on, bonus, mode }) => `${on} ${bonus ?? mode}`),
  );
const conditions = (creature) => effects({}, creature).flatMap((effect) => effect.conditions ?? []);
const TIRING = { fail: "exhaustion" };

test("each book is one that a GM could have written", () => {
  for (const book of BOOKS) expect(readRulebook(JSON.stringify(book), { bookIds: [], hazardIds: [] })).toEqual(book);
});

test("no book acts until a place sets one of its fields", () => {
  for (const book of BOOKS) expect(bookFrom(book).actsIn({ temperatureF: -100, immersion: "submerged" })).toBe(false);
});

describe("SRD 5.2", () => {
  test("deep water, cold, heat and frigid water", () => {
    expect(hazards(placeOf("srd.deepWater"))).toMatchObject([{ every: HOUR, save: "constitution 10", ...TIRING }]);
    expect(hazards(placeOf("srd.deepWater"), { swims: true })).toEqual([]);
    expect(hazards(placeOf("srd.extremeCold"))).toMatchObject([{ every: HOUR, save: "constitution 10", ...TIRING }]);
    expect(hazards(placeOf("srd.extremeCold"), { resistances: ["cold"] })).toEqual([]);
    expect(hazards(placeOf("srd.extremeHeat"), { armor: "medium" })).toMatchObject([
      { every: HOUR, save: "constitution 5 +1", mode: "disadvantage" },
    ]);
    expect(hazards(placeOf("srd.frigidWater"), { scores: { con: 14 } })).toMatchObject([
      { onset: 14 * MINUTE, every: MINUTE, save: "constitution 10" },
    ]);
  });

  test("precipitation, wind and pace change rolls", () => {
    expect(rolls(placeOf("srd.precipitation"))).toEqual(["perception disadvantage"]);
    expect(rolls(placeOf("srd.precipitation"), { sheltered: true })).toEqual([]);
    expect(rolls(placeOf("srd.wind"))).toEqual(["rangedAttack disadvantage"]);
    expect(rolls(placeOf("srd.wind", { windSand: true }))).toEqual([
      "rangedAttack disadvantage",
      "perception disadvantage",
    ]);
    expect(["fast", "normal", "slow"].map((travelPace) => rolls(placeOf("srd.travelPace", { travelPace })))).toEqual([
      ["perception disadvantage", "survival disadvantage", "stealth disadvantage"],
      ["stealth disadvantage"],
      ["perception advantage", "survival advantage"],
    ]);
  });

  test("a march is forced after 8 hours, or after 4 at 10,000 feet", () => {
    expect(hazards(placeOf("srd.extendedTravel"))).toMatchObject([
      { onset: 8 * HOUR, every: HOUR, save: "constitution 11 +1", ...TIRING },
    ]);
    const high = placeOf("srd.highAltitude", {}, { pace: "normal" });
    expect(hazards(high)).toMatchObject([{ onset: 4 * HOUR, ...TIRING }]);
    expect(hazards(high, { traits: ["thinAirAcclimated"] })).toMatchObject([{ onset: 8 * HOUR }]);
    expect(hazards(placeOf("srd.highAltitude"))).toEqual([]);
  });

  test("thirst and hunger", () => {
    expect(hazards(placeOf("srd.dehydration"))).toEqual([
      expect.objectContaining({ every: DAY, fail: "exhaustion, +dehydrated" }),
    ]);
    expect(hazards(placeOf("srd.dehydration", {}, { drink: "half" }))).toEqual([]);
    expect(hazards(placeOf("srd.dehydration"), { type: "undead" })).toEqual([]);
    expect(hazards(placeOf("srd.malnutrition"))).toMatchObject([
      { onset: 4 * DAY, every: DAY, fail: "exhaustion, +malnourished" },
    ]);
    expect(hazards(placeOf("srd.malnutrition", {}, { food: "short" }))).toMatchObject([
      { every: DAY, save: "constitution 10" },
    ]);
    expect(effects({}, ailing({ "srd.dehydrated": 1 }))).toMatchObject([{ blocks: ["restExhaustion"] }]);
  });

  test("ice, thick and thin", () => {
    expect(hazards(placeOf("srd.ice"))).toMatchObject([{ when: "enter/turn", save: "dexterity 10", fail: "prone" }]);
    expect(hazards(placeOf("srd.ice"), { flying: true })).toEqual([]);
    expect(hazards(placeOf("srd.thinIce"))).toMatchObject([{ when: "manual", fail: "+fellThrough" }]);
    expect(hazards({}, ailing({ "srd.fellThrough": 1 }))).toMatchObject([
      { onset: 10 * MINUTE, every: MINUTE, save: "constitution 10", ...TIRING },
      { when: "manual", fail: "−fellThrough" },
    ]);
  });

  test("burning, the pit and the roof", () => {
    expect(hazards(placeOf("srd.burning"))).toMatchObject([{ fail: "+alight" }]);
    expect(hazards({}, ailing({ "srd.alight": 1 }))).toMatchObject([
      { when: "turn", fail: "1d4 fire" },
      { when: "manual", fail: "−alight, prone" },
    ]);
    expect(hazards(placeOf("srd.pit"))).toMatchObject([{ fail: "fall 10" }]);
    expect(hazards(placeOf("srd.pit", { pitSpiked: true }))).toMatchObject([{ fail: "fall 10, 2d8 piercing" }]);
    expect(hazards(placeOf("srd.roof"), { sheltered: true })).toMatchObject([
      { when: "manual", save: "dexterity 13", fail: "2d10 bludgeoning", pass: "2d10×0.5 bludgeoning" },
    ]);
  });

  test("the three contagions", () => {
    expect(hazards(placeOf("srd.cackleFever"))).toMatchObject([
      { save: "constitution 10", fail: "+cackleCaught", pass: "+cackleProof" },
    ]);
    expect(hazards(placeOf("srd.cackleFever"), { type: "beast" })).toEqual([]);
    expect(hazards({}, ailing({ "srd.cackleCaught": 1 }))).toMatchObject([
      { onset: `1d4×${DAY}`, fail: "−cackleCaught, +cackle, exhaustion" },
    ]);
    expect(hazards({}, ailing({ "srd.cackle": 1 }))).toMatchObject([
      { when: "rest", save: "constitution 13", pass: expect.stringContaining("−cackle after 3") },
      { save: "constitution 13", fail: "1d10 psychic, +laughing" },
    ]);
    expect(hazards(placeOf("srd.sewerPlague"))).toMatchObject([{ save: "constitution 11" }]);
    expect(hazards({}, ailing({ "srd.plague": 1 }))).toMatchObject([
      { every: DAY, save: "constitution 11", ...TIRING, pass: "exhaustion -1, −plague" },
    ]);
    expect(effects({}, ailing({ "srd.plague": 1 }))).toMatchObject([{ blocks: ["restHealing", "restExhaustion"] }]);
    expect(hazards(placeOf("srd.sightRot"), { type: "beast" })).toMatchObject([
      { save: "constitution 15", fail: "+rot" },
    ]);
    expect(conditions(ailing({ "srd.rot": 1 }))).toEqual(["blinded"]);
  });

  test("the six spells", () => {
    expect(hazards(placeOf("srd.spikes"))).toMatchObject([{ when: "move", everyFeet: 5, fail: "2d4 piercing" }]);
    expect(hazards(placeOf("srd.grease", { greaseDc: 15 }))).toMatchObject([
      { when: "enter/turnEnd/manual", save: "dexterity 15", fail: "prone" },
    ]);
    expect(hazards(placeOf("srd.web", { webBurning: true }))).toMatchObject([
      { when: "enter/turn/manual", save: "dexterity 13", fail: "+webbed" },
      { when: "turn", fail: "2d4 fire" },
    ]);
    expect(conditions(ailing({ "srd.webbed": 1 }))).toEqual(["restrained"]);
    expect(hazards(placeOf("srd.cloudkill"))).toMatchObject([
      { when: "enter/turnEnd/manual", save: "constitution 13", fail: "5d8 poison", pass: "5d8×0.5 poison" },
    ]);
    expect(hazards(placeOf("srd.stinkingCloud"))).toMatchObject([
      { when: "turn/manual", save: "constitution 13", fail: "+retching" },
    ]);
    expect(conditions(ailing({ "srd.retching": 1 }))).toEqual(["poisoned"]);
    expect(hazards(placeOf("srd.sleetStorm"))).toMatchObject([
      { when: "enter/turn/manual", save: "dexterity 13", fail: "prone" },
    ]);
  });
});

describe("SRD 5.1", () => {
  test("food and water", () => {
    expect(hazards(placeOf("srd51.rations"), { scores: { con: 14 } })).toMatchObject([
      { onset: 5 * DAY, every: DAY, fail: "exhaustion, +deprived" },
    ]);
    expect(hazards(placeOf("srd51.rations"), { scores: { con: 3 } })).toMatchObject([{ onset: DAY }]);
    expect(hazards(placeOf("srd51.rations", { rations: "halfWater" }))).toMatchObject([
      { save: "constitution 15", fail: "exhaustion, exhaustion, +deprived" },
    ]);
  });

  test("the three diseases", () => {
    expect(hazards(placeOf("srd51.cackleFever"))).toMatchObject([{ save: "constitution 10" }]);
    expect(hazards({}, ailing({ "srd51.cackleCaught": 1 }))).toMatchObject([{ onset: `1d4×${HOUR}` }]);
    expect(hazards({}, ailing({ "srd51.cackle": 1, "srd51.waning": 2 }))[0]).toMatchObject({
      when: "rest",
      save: "constitution 13",
      bonus: 7,
    });
    expect(hazards(placeOf("srd51.sewerPlague"))).toMatchObject([{ save: "constitution 11" }]);
    expect(hazards({}, ailing({ "srd51.plague": 1 }))).toMatchObject([
      { when: "rest", save: "constitution 11", ...TIRING },
    ]);
    expect(hazards(placeOf("srd51.sightRot"))).toMatchObject([{ save: "constitution 15" }]);
    expect(hazards({}, ailing({ "srd51.rotCaught": 1 }))).toMatchObject([{ onset: DAY }]);
    expect(rolls({}, ailing({ "srd51.rot": 3 }))).toEqual(["attack -3", "perception -3"]);
    expect([4, 5].map((level) => conditions(ailing({ "srd51.rot": level })))).toEqual([[], ["blinded"]]);
  });
});

describe("3.5 SRD", () => {
  test("lava and acid, touched and immersed", () => {
    expect(hazards(placeOf("d20.lava"))).toContainEqual(
      expect.objectContaining({ when: "enter/turn", fail: "2d6 fire, +spattered" }),
    );
    expect(hazards(placeOf("d20.lava", {}, { immersion: "swimming" }))).toContainEqual(
      expect.objectContaining({ fail: "20d6 fire, +coated" }),
    );
    expect([false, true].map((acidImmersed) => hazards(placeOf("d20.acid", { acidImmersed }))[0].fail)).toEqual([
      "1d6 acid",
      "10d6 acid",
    ]);
  });

  test.each([
    ["fumes", 13, "1", "1d4"],
    ["yellowMold", 15, "1d6", "2d6"],
  ])("%s poisons twice, a minute apart", (name, dc, first, second) => {
    const [save, breathed] = [`constitution ${dc}`, `${name}Breathed`];
    expect(hazards(placeOf(`d20.${name}`))).toMatchObject([
      { save, fail: `abilityDamage ${first} con, +${breathed}`, pass: `+${breathed}` },
    ]);
    expect(hazards({}, ailing({ [`d20.${breathed}`]: 1 }))).toMatchObject([
      { onset: MINUTE, save, fail: `−${breathed}, abilityDamage ${second} con` },
    ]);
  });

  test("smoke and fire", () => {
    expect(hazards(placeOf("d20.smoke"))).toMatchObject([
      { when: "turn", save: "constitution 15 +1", fail: "1d6 nonlethal untyped, +choking" },
    ]);
    expect(hazards(placeOf("d20.catchingFire"))).toMatchObject([{ save: "dexterity 15", fail: "1d6 fire, +alight" }]);
    expect(hazards({}, ailing({ "d20.alight": 1 }))).toMatchObject([
      { when: "turn", fail: "1d6 fire", pass: "−alight" },
      { when: "manual", bonus: 4 },
    ]);
    expect(hazards(placeOf("d20.forestFire"), { armor: "light" })).toMatchObject([
      { save: "constitution 15 +1", when: "turn" },
      { when: "turn", fail: "1d6 fire" },
      { every: 5 * ROUND, save: "constitution 15 +1", bonus: -4, fail: "1d4 nonlethal fire" },
      { when: "enter/period", save: "dexterity 15" },
    ]);
  });

  test("quicksand, slime and brown mold", () => {
    expect(hazards(placeOf("d20.quicksand"))).toMatchObject([{ save: "athletics 10", criticalFail: "+under, stop" }]);
    expect(assess(placeOf("d20.quicksand")).hazards[0].save.criticalMargin).toBe(5);
    expect(assess(placeOf("d20.quicksand"), ailing({ "d20.under": 1 })).hazards.map(({ id }) => id)).toEqual([
      "water.breath",
      "d20.surface",
    ]);
    expect(hazards(placeOf("d20.greenSlime"))).toMatchObject([{ fail: "+slimed" }]);
    expect(hazards({}, ailing({ "d20.slimed": 1 }))[0]).toMatchObject({ fail: "abilityDamage 1d6 con" });
    expect(hazards(placeOf("d20.brownMold"))).toMatchObject([{ fail: "3d6 nonlethal cold" }]);
    expect(hazards(placeOf("d20.brownMold"), { type: "undead" })).toEqual([]);
  });

  test("altitude, want and marching", () => {
    const acclimated = { traits: ["thinAirAcclimated"] };
    expect(hazards(placeOf("d20.altitude"))).toMatchObject([
      { every: HOUR, save: "constitution 15 +1", fail: "+winded" },
    ]);
    expect(hazards(placeOf("d20.altitude"), acclimated)).toEqual([]);
    expect(hazards(placeOf("d20.altitude", {}, { altitudeFeet: 15_001 }), acclimated)).toMatchObject([
      { bonus: 4 },
      { every: 6 * HOUR, bonus: 4 },
    ]);
    expect(hazards(placeOf("d20.starvation"), { scores: { con: 12 } })).toMatchObject([
      { onset: 36 * HOUR, every: HOUR, save: "con.check 10 +1", fail: "1d6 nonlethal untyped, +parched" },
      { onset: 3 * DAY, every: DAY, save: "con.check 10 +1" },
    ]);
    expect(hazards(placeOf("d20.forcedMarch"))).toMatchObject([
      { onset: 8 * HOUR, save: "con.check 10 +2", fail: "1d6 nonlethal untyped, exhaustion" },
    ]);
  });

  test("storms of sand and dust", () => {
    expect(hazards(placeOf("d20.sandstorm"))).toMatchObject([{ every: HOUR, fail: "1d3 nonlethal untyped" }]);
    expect(["sandstorm", "duststorm"].map((sandstorm) => rolls(placeOf("d20.sandstorm", { sandstorm })))).toEqual([
      ["perception -4"],
      ["perception -8"],
    ]);
    expect(assess(placeOf("d20.sandstorm", { sandstorm: "greaterDuststorm" })).hazards.map(({ id }) => id)).toEqual([
      "water.breath",
      "d20.dust",
    ]);
  });

  const BLOWN = "prone, push 1d4×10, 2d4 nonlethal untyped";
  test.each([
    ["strong", 10, { tiny: "prone", small: undefined }],
    ["severe", 15, { tiny: BLOWN, small: "prone", medium: "stop", large: undefined }],
    ["windstorm", 18, { small: BLOWN, medium: "prone", large: "stop", huge: "stop", gargantuan: undefined }],
    ["hurricane", 20, { medium: BLOWN, large: "prone", huge: "stop", gargantuan: undefined }],
    ["tornado", 30, { large: BLOWN, huge: "prone", colossal: "stop" }],
  ])("a %s wind, DC %i", (wind, dc, bySize) => {
    for (const [size, fail] of Object.entries(bySize))
      expect(hazards(placeOf("d20.wind", { wind }), { size })).toMatchObject(
        fail ? [{ save: `constitution ${dc}`, fail }] : [],
      );
  });

  test("a tornado's funnel deals 6d6 a round for 1d10 rounds", () => {
    const funnel = placeOf("d20.wind", { wind: "tornado", windFunnel: true });
    expect(assess(funnel).hazards.at(-1).onFail).toMatchObject([
      { id: "d20.whirled", lasts: { formula: "1d10", times: ROUND } },
    ]);
    expect(hazards({}, ailing({ "d20.whirled": 1 }))).toMatchObject([{ when: "turn", fail: "6d6 untyped" }]);
  });

  test("a flier counts as a size smaller in the wind", () => {
    const fails = ["small", "medium", "large"].map(
      (size) => hazards(placeOf("d20.wind", { wind: "severe" }), { size, flying: true })[0].fail,
    );
    expect(fails).toEqual(["push 2d6×10, 2d6 nonlethal untyped", "push 1d6×10", "push 1d6×5"]);
    expect(["strong", "severe"].map((wind) => rolls(placeOf("d20.wind", { wind })))).toEqual([
      ["rangedAttack -2"],
      ["rangedAttack -4"],
    ]);
  });
});

describe("Pathfinder 2e and Starfinder", () => {
  const basic = (hit) => ({
    criticalPass: "",
    pass: expect.stringContaining(hit.replace(" ", "×0.5 ")),
    fail: expect.stringContaining(hit),
    criticalFail: expect.stringContaining(hit.replace(" ", "×2 ")),
  });

  test("the environment", () => {
    expect(hazards(placeOf("pf2e.damage"))).toMatchObject([{ save: "dexterity 15", ...basic("1d6 untyped") }]);
    expect([false, true].map((lavaImmersed) => hazards(placeOf("pf2e.lava", { lavaImmersed }))[0].fail)).toEqual([
      "1d6 fire",
      "18d6 fire",
    ]);
    expect(effects(placeOf("pf2e.smoke"))).toMatchObject([
      { conditions: ["concealed"], rolls: [{ on: "perception" }] },
    ]);
    expect(assess(placeOf("pf2e.smoke", { smokeChoking: true }, { climateRules: "pf2e" })).hazards).toMatchObject([
      { id: "water.breath", periodSeconds: 5 * ROUND },
    ]);
    expect(hazards(placeOf("pf2e.sandstorm"))).toMatchObject([{ when: "turn", fail: "1d6 slashing" }]);
    expect(["small", "tiny"].map((size) => hazards(placeOf("pf2e.wind"), { size })[0].bonus)).toEqual([-1, -2]);
    expect(hazards(placeOf("pf2e.wind"))).toMatchObject([
      { save: "athletics 15", fail: "stop", criticalFail: "push 10, prone" },
    ]);
    expect(hazards(placeOf("pf2e.unevenGround"))).toMatchObject([
      { save: "acrobatics 15", criticalFail: "prone" },
      { save: "dexterity 15", fail: "prone" },
    ]);
    expect(effects(placeOf("pf2e.unevenGround"))).toMatchObject([{ conditions: ["offGuard"] }]);
    expect(hazards(placeOf("pf2e.starvation"), { scores: { con: 14 } })).toMatchObject([
      { fail: "+thirsty" },
      { fail: "+hungry" },
      { onset: 3 * DAY, every: HOUR, fail: "1d4 untyped, +parched" },
      { onset: 3 * DAY, every: DAY, fail: "1 untyped, +starved" },
    ]);
  });

  test("the four hazards", () => {
    expect(hazards(placeOf("pf2e.web"))).toMatchObject([
      { save: "dexterity 20", fail: "+webbed", criticalFail: "+webbed, sickened 1" },
    ]);
    expect(effects({}, ailing({ "pf2e.webbed": 1 }))).toMatchObject([{ speedFeet: -10 }]);
    expect(hazards(placeOf("pf2e.scree"))).toMatchObject([{ save: "dexterity 21", ...basic("2d10+13 bludgeoning") }]);
    expect(hazards(placeOf("pf2e.snowfall"))).toMatchObject([{ save: "dexterity 18", ...basic("2d6+3 bludgeoning") }]);
    const stages = "1d8 poison, drained 1, 2d8 poison, drained 2, 3d8 poison, drained 3";
    expect(hazards(placeOf("pf2e.yellowMold"))).toMatchObject([
      {
        save: "constitution 26",
        fail: `+sporeTime, +spores, ${stages}`,
        criticalFail: `+sporeTime, +spores 2, ${stages}`,
      },
    ]);
  });

  test("radiation", () => {
    const suited = { traits: ["enviroSuit"] };
    expect(hazards(placeOf("starfinder.radiation"))).toMatchObject([
      { when: "enter/turn", save: "constitution 13", pass: "3 untyped, +exposed" },
    ]);
    expect(hazards(placeOf("starfinder.radiation"), suited)).toEqual([]);
    expect(hazards(placeOf("starfinder.radiation", { radiationDc: 17 }), suited)).toMatchObject([
      { save: "constitution 17", bonus: 4 },
    ]);
    expect(rolls({}, ailing({ "starfinder.poisoning": 2 }))).toEqual([
      "con -2",
      "con.check -2",
      "con -2",
      "con.check -2",
    ]);
    expect(hazards({}, ailing({ "starfinder.poisoning": 2 }))).toMatchObject([
      { save: "constitution 18", fail: "+sickness" },
    ]);
    expect(hazards({}, ailing({ "starfinder.sickness": 1 }))).toMatchObject([
      { every: DAY, pass: "−sickness 1 after 3" },
    ]);
  });
});

test("every entry was tested above, and every hazard can be put into words", () => {
  expect(BOOK_ENTRIES.map(({ book, name }) => `${book}.${name}`).filter((id) => !tested.has(id))).toEqual([]);
  for (const book of BOOKS)
    for (const rule of book.hazards)
      expect(hazardFrom({ book, environment: {}, creature: {}, isExample: true }, rule).name).toBeDefined();
});
