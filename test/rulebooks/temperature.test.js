import { describe, expect, test } from "vitest";
import { assess } from "../../src/rulebooks/assess.ts";
import { helpedBySurvival, survivalHelp } from "../../src/rulebooks/survival.ts";
import { DAY, having, hazardOf, HOUR, idsOf, MINUTE, recover } from "./reading.js";

const at = (temperatureF, rest) => ({ temperatureF, ...rest });
const saveAt = (temperatureF, creature, options) => assess(at(temperatureF), creature, options).hazards.at(-1).save;
const HARDY_IN_HEAT = [{ resistances: ["fire"] }, { immunities: ["fire"] }, having("heatAdapted")];
const HARDY_IN_COLD = [{ resistances: ["cold"] }, { immunities: ["cold"] }, having("coldAdapted")];
const BULKY = [{ armor: "medium" }, { armor: "heavy" }, having("heavyClothing"), having("coldGear")];

test.each([
  [-459.67, ["cold.fatal.exposure", "cold.fatal"]],
  [-50.01, ["cold.fatal.exposure", "cold.fatal"]],
  [-50, ["cold.severe"]],
  [-25.01, ["cold.severe"]],
  [-25, ["cold.extreme"]],
  [0, ["cold.extreme"]],
  [0.01, []],
  [99.99, []],
  [100, ["heat.extreme"]],
  [120, ["heat.extreme"]],
  [120.01, ["heat.severe"]],
  [140, ["heat.severe"]],
  [140.01, ["heat.fatal.exposure", "heat.fatal"]],
  [1299, ["heat.fatal.exposure", "heat.fatal"]],
  [100_000, ["heat.fatal.exposure", "heat.fatal", "heat.lava"]],
])("at %f °F only the worst band applies: %j", (fahrenheit, ids) => expect(idsOf(at(fahrenheit))).toEqual(ids));

test.each([
  ["heat.extreme", HOUR, 5, 1, 110],
  ["heat.severe", 10 * MINUTE, 10, 1, 130],
  ["cold.extreme", HOUR, 10, 0, -10],
  ["cold.severe", 10 * MINUTE, 10, 1, -30],
])("%s is a save every %i s from DC %i, rising by %i, or exhaustion", (id, periodSeconds, dc, dcStep, fahrenheit) => {
  expect(hazardOf(id, at(fahrenheit))).toMatchObject({
    periodSeconds,
    save: { roll: "constitution", dc, dcStep, bonus: 0, mode: "normal" },
    onPass: [],
    onFail: [{ kind: "exhaustion" }],
  });
});

test.each([
  ["fire", 5 * MINUTE, 150],
  ["cold", MINUTE, -60],
])("fatal temperatures deal 1d6 %s a minute, and 1d4 on a save failed every %i s", (type, periodSeconds, degrees) => {
  const [exposure, saved] = assess(at(degrees)).hazards;
  expect(exposure).toMatchObject({ periodSeconds: MINUTE, damage: { formula: "1d6", type } });
  expect(exposure.save).toBeUndefined();
  expect(saved).toMatchObject({ periodSeconds, save: { dc: 10, dcStep: 1 }, damage: { formula: "1d4", type } });
});

test.each([150, -60])("at %i °F the GM can replace both dice", (fahrenheit) => {
  const { hazards } = assess(at(fahrenheit, { exposureDice: "10D6", saveDice: "2d8 + 3" }));
  expect(hazards.map(({ damage }) => damage.formula)).toEqual(["10d6", "2d8+3"]);
});

describe("resistance, immunity and adaptation", () => {
  const cases = [
    ...HARDY_IN_HEAT.map((creature) => [creature, 110, 130, -10]),
    ...HARDY_IN_COLD.map((creature) => [creature, -10, -30, 110]),
  ];

  test.each(cases)(
    "%j is spared at %i °F, has advantage at %i °F, and no help at %i °F",
    (one, mild, severe, other) => {
      expect(idsOf(at(mild), one)).toEqual([]);
      expect(saveAt(severe, one)).toMatchObject({ mode: "advantage", bonus: 0 });
      expect(saveAt(other, one).mode).toBe("normal");
    },
  );

  test("only immunity stops fatal heat or cold", () => {
    expect(HARDY_IN_HEAT.map((creature) => idsOf(at(150), creature).length)).toEqual([2, 0, 2]);
    expect(HARDY_IN_COLD.map((creature) => idsOf(at(-60), creature).length)).toEqual([2, 0, 2]);
    expect([saveAt(150, HARDY_IN_HEAT[0]).mode, saveAt(-60, HARDY_IN_COLD[2]).mode]).toEqual(["normal", "normal"]);
  });

  test("a creature that cannot be exhausted faces only the fatal bands", () => {
    const faced = (fahrenheit) => idsOf(at(fahrenheit), { conditionImmunities: ["exhaustion"] }).length;
    expect([110, 130, 150, -10, -30, -60].map(faced)).toEqual([0, 0, 2, 0, 0, 2]);
  });
});

describe("armour and clothing", () => {
  test.each(BULKY)("%j has disadvantage in extreme heat, and fails in severe heat", (creature) => {
    expect(saveAt(110, creature)).toMatchObject({ mode: "disadvantage", bonus: 0 });
    expect(saveAt(130, creature).mode).toBe("fail");
    expect(saveAt(150, creature)).toMatchObject({ mode: "normal", bonus: 0 });
  });

  test.each(BULKY)("%j takes −4 in severe heat instead, by a setting", (creature) => {
    expect(saveAt(130, creature, { armorFailsInHeat: false })).toMatchObject({ mode: "normal", bonus: -4 });
  });

  test("light armour takes −4 in severe heat, and nothing in extreme heat", () => {
    expect(saveAt(130, { armor: "light" })).toMatchObject({ mode: "normal", bonus: -4 });
    expect(saveAt(110, { armor: "light" })).toMatchObject({ mode: "normal", bonus: 0 });
  });

  test("armour and clothing together take the −4 once", () => {
    expect(saveAt(130, { armor: "light", ...having("heavyClothing") }, { armorFailsInHeat: false }).bonus).toBe(-4);
  });

  test("automatic failure beats advantage, and the −4 goes with it", () => {
    expect(saveAt(130, { armor: "heavy", resistances: ["fire"] }).mode).toBe("fail");
    expect(saveAt(130, { armor: "light", resistances: ["fire"] })).toMatchObject({ mode: "advantage", bonus: -4 });
  });

  test.each([-10, -30])("armour makes no difference at %i °F", (fahrenheit) => {
    expect(saveAt(fahrenheit, { armor: "heavy" })).toMatchObject({ mode: "normal", bonus: 0 });
  });
});

describe("gear and water", () => {
  const faced = (creature, rest) =>
    [110, 130, 150, -10, -30, -60].map((fahrenheit) => idsOf(at(fahrenheit, rest), creature).length);

  test("water spares everyone extreme heat, and nothing else", () => {
    expect(faced({ armor: "heavy" }, { water: true })).toEqual([0, 1, 2, 1, 1, 2]);
  });

  test("cold gear stops all cold but the fatal", () => expect(faced(having("coldGear"))).toEqual([1, 1, 2, 0, 0, 2]));

  test("an enviro-suit stops everything, unless the place is beyond suits", () => {
    expect(faced(having("enviroSuit"))).toEqual([0, 0, 0, 0, 0, 0]);
    expect(faced(having("enviroSuit"), { beyondSuits: true })).toEqual(faced({}));
  });

  test.each(["ownAir", "breathless"])("%s stops only the damage of breathing fatal heat", (trait) => {
    expect(idsOf(at(150), having(trait))).toEqual(["heat.fatal"]);
    expect(faced(having(trait))).toEqual([1, 1, 1, 1, 1, 2]);
  });
});

describe("a Survival check", () => {
  test.each([
    [14, false, null],
    [15, false, { bonus: 2, covers: 0 }],
    [15, true, { bonus: 4, covers: 0 }],
    [18, false, { bonus: 2, covers: 3 }],
  ])("of %i (in camp: %s) gives %j", (total, inCamp, help) => expect(survivalHelp(total, inCamp)).toEqual(help));

  test("helps against extreme and severe temperatures, but not fatal ones", () => {
    const afflictions = helpedBySurvival([], 4);
    const bonuses = [110, 130, 150, -10, -30, -60].map((fahrenheit) => saveAt(fahrenheit, { afflictions }).bonus);
    expect(bonuses).toEqual([4, 4, 0, 4, 4, 0]);
  });

  test.each([
    [2, 4],
    [4, 2],
  ])("of +%i and then +%i gives the better one, which adds to the penalty for armour", (first, second) => {
    const afflictions = helpedBySurvival(helpedBySurvival([], first), second);
    expect(saveAt(130, { afflictions, armor: "light" }).bonus).toBe(4 - 4);
    expect(saveAt(130, { afflictions }).bonus).toBe(4);
  });

  test("lasts 24 hours", () => {
    expect([DAY - 1, DAY].map((seconds) => recover(helpedBySurvival([], 2), at(130), {}, seconds).length)).toEqual([
      1, 0,
    ]);
  });
});
