import { describe, expect, test } from "vitest";
import { CLIMATE_RULES, ATMOSPHERES, IMMERSIONS } from "../../src/core/vocabulary.ts";
import { assess } from "../../src/rulebooks/assess.ts";
import { describeRules } from "../../src/rulebooks/describe.ts";
import { copyableHazards, copyHazard } from "../../src/rulebooks/house-rules/copy.ts";
import { rules } from "../../src/rulebooks/rules.ts";
import { helpedBySurvival } from "../../src/rulebooks/survival.ts";
import { having, hazardOf, HOUR, idsOf, MINUTE, recover, suffering } from "./reading.js";
import { say } from "./words.js";

const under = (climateRules) => (temperatureF, rest) => ({ climateRules, temperatureF, ...rest });
const GUIDED = { afflictions: helpedBySurvival([], 4) };

describe("the 5e SRD", () => {
  const at = under("srd");

  test.each([
    [-130.01, ["cold.fatal.exposure", "cold.fatal"]],
    [-130, ["cold.extreme"]],
    [-49, ["cold.extreme"]],
    [0, ["cold.extreme"]],
    [0.01, []],
    [99.99, []],
    [100, ["heat.extreme"]],
    [212, ["heat.extreme"]],
    [212.01, ["heat.fatal.exposure", "heat.fatal"]],
  ])("at %f °F: %j", (degrees, ids) => expect(idsOf(at(degrees))).toEqual(ids));

  test("saves come hourly, and Survival does not help", () => {
    const hourly = { periodSeconds: HOUR, onFail: [{ kind: "exhaustion" }] };
    expect(assess(at(-49), GUIDED).hazards).toMatchObject([{ ...hourly, save: { dc: 10, dcStep: 0, bonus: 0 } }]);
    expect(assess(at(150), GUIDED).hazards).toMatchObject([{ ...hourly, save: { dc: 5, dcStep: 1, bonus: 0 } }]);
  });

  test("what spares a creature does so at any temperature", () => {
    for (const creature of [having("coldGear"), having("coldAdapted"), { resistances: ["cold"] }])
      expect(idsOf(at(-100), creature)).toEqual([]);
    expect(idsOf(at(150), { resistances: ["fire"] })).toEqual([]);
    expect(idsOf(at(150, { water: true }))).toEqual([]);
    expect(hazardOf("heat.extreme", at(150), { armor: "medium" }).save.mode).toBe("disadvantage");
    expect(hazardOf("heat.extreme", at(150), { armor: "light" }).save.mode).toBe("normal");
  });
});

describe("d20", () => {
  const at = under("d20");

  test.each([
    [-20.01, ["d20.cold.extreme.exposure", "d20.cold.extreme"]],
    [-20, ["d20.cold.severe"]],
    [-0.01, ["d20.cold.severe"]],
    [0, ["d20.cold"]],
    [39.99, ["d20.cold"]],
    [40, []],
    [90, []],
    [90.01, ["d20.heat"]],
    [110, ["d20.heat"]],
    [110.01, ["d20.heat.severe"]],
    [140, ["d20.heat.severe"]],
    [140.01, ["d20.heat.extreme.exposure", "d20.heat.extreme"]],
  ])("at %f °F: %j", (degrees, ids) => expect(idsOf(at(degrees))).toEqual(ids));

  test.each([
    ["d20.cold", 20, HOUR, "1d6", "cold", 4],
    ["d20.cold.severe", -10, 10 * MINUTE, "1d6", "cold", 4],
    ["d20.cold.extreme", -30, MINUTE, "1d4", "cold", 0],
    ["d20.heat", 100, HOUR, "1d4", "fire", 4],
    ["d20.heat.severe", 120, 10 * MINUTE, "1d4", "fire", 4],
    ["d20.heat.extreme", 150, 5 * MINUTE, "1d4", "fire", 0],
  ])("%s is a rising DC 15 against nonlethal damage", (id, degrees, periodSeconds, formula, type, bonus) => {
    expect(hazardOf(id, at(degrees), GUIDED)).toMatchObject({
      periodSeconds,
      save: { roll: "constitution", dc: 15, dcStep: 1, bonus },
      onFail: [{ formula, type, nonlethal: true }],
    });
  });

  test.each([
    ["d20.cold.extreme.exposure", -30, "cold"],
    ["d20.heat.extreme.exposure", 150, "fire"],
  ])("%s is 1d6 lethal damage a minute, with no save", (id, degrees, type) => {
    const { save, periodSeconds, onFail } = hazardOf(id, at(degrees));
    expect([save, periodSeconds, onFail]).toEqual([undefined, MINUTE, [{ kind: "damage", formula: "1d6", type }]]);
  });

  test("winter clothing stops cold, makes severe cold hourly, and does nothing for extreme cold", () => {
    const dressed = having("coldGear");
    expect(idsOf(at(0), dressed)).toEqual([]);
    expect(hazardOf("d20.cold.severe", at(-1), dressed).periodSeconds).toBe(HOUR);
    expect(assess(at(-21), dressed).hazards).toEqual(assess(at(-21)).hazards);
  });

  test.each([100, 120, 150])("at %f °F any armour or heavy clothing gives −4, once", (degrees) => {
    const covered = [{ armor: "light" }, having("heavyClothing"), { armor: "heavy", traits: ["coldGear"] }];
    const saves = [{}, ...covered].map((creature) => assess(at(degrees), creature).hazards.at(-1).save);
    expect(saves.map(({ bonus, mode }) => `${bonus} ${mode}`)).toEqual(["0 normal", ...Array(3).fill("-4 normal")]);
  });

  test.each([
    ["cold", "coldAdapted", [20, -20], -21],
    ["fire", "heatAdapted", [100, 140], 141],
  ])("resistance to %s spares only the nonlethal bands, and immunity all", (type, trait, milder, extreme) => {
    for (const creature of [{ resistances: [type] }, having(trait)]) {
      expect(milder.flatMap((degrees) => idsOf(at(degrees), creature))).toEqual([]);
      expect(idsOf(at(extreme), creature)).toHaveLength(2);
    }
    expect(idsOf(at(extreme), { immunities: [type] })).toEqual([]);
    expect(idsOf(at(extreme), having("enviroSuit"))).toEqual([]);
  });

  test("its own air keeps the heat out of a creature's lungs", () => {
    expect(idsOf(at(150), having("ownAir"))).toEqual(["d20.heat.extreme"]);
  });

  describe("air", () => {
    const air = (atmosphere) => at(70, { atmosphere });

    test.each([
      ["thin", HOUR],
      ["thick", HOUR],
      ["severelyThick", MINUTE],
    ])("%s air is a rising DC 15", (atmosphere, periodSeconds) => {
      const expected = { id: `air.${atmosphere}`, periodSeconds, save: { dc: 15, dcStep: 1 } };
      expect(assess(air(atmosphere)).hazards).toMatchObject([expected]);
      expect(idsOf(air(atmosphere), having("ownAir"))).toEqual([]);
    });

    test("thin air fatigues once, until normal air", () => {
      const { onFail } = hazardOf("air.thin", air("thin"));
      expect(onFail).toMatchObject([{ fatigues: true }]);
      const afflictions = suffering(onFail);
      expect(idsOf(air("thin"), { afflictions })).toEqual([]);
      expect(recover(afflictions, air("thin"), {}, HOUR)).toHaveLength(1);
      expect(recover(afflictions, air("normal"), {}, 0)).toEqual([]);
      expect(idsOf(air("thin"), having("thinAirAcclimated"))).toEqual([]);
    });

    test("altitude sickness is DC 25, at +4 for the acclimated", () => {
      const saveOf = (creature) => hazardOf("air.thin", air("severelyThin"), creature).followUps[0].save;
      expect([saveOf(), saveOf(having("thinAirAcclimated"))]).toMatchObject([
        { dc: 25, bonus: 0 },
        { dc: 25, bonus: 4 },
      ]);
    });

    test("vacuum is 3d6 once, 1d6 a round and suffocation, but not cold", () => {
      expect(assess(at(-455, { atmosphere: "vacuum" })).hazards).toMatchObject([
        { id: "air.decompression", trigger: "enter", damage: { formula: "3d6", type: "bludgeoning" } },
        { id: "air.vacuum", periodSeconds: 6, damage: { formula: "1d6", type: "bludgeoning" } },
        { id: "air.suffocation", periodSeconds: 6 },
      ]);
      expect(idsOf(air("vacuum"), having("enviroSuit"))).toEqual([]);
    });
  });
});

describe("Pathfinder 2e", () => {
  const at = under("pf2e");
  /** Each hazard as its id, its period and its dice. */
  const rows = (...input) =>
    assess(...input).hazards.map(({ id, periodSeconds, damage, save }) =>
      [id.replace("pf2e.", ""), periodSeconds, damage?.formula, damage?.type, save].filter(Boolean).join(" "),
    );
  const [TIRING, VERY_TIRING] = [`fatigue ${4 * HOUR}`, `fatigue ${2 * HOUR}`];
  const steps = (side, type) => [
    [],
    [TIRING],
    [`${side}.severe ${HOUR} 1d6 ${type}`, TIRING],
    [`${side}.extreme ${10 * MINUTE} 1d6 ${type}`, TIRING],
    [`${side}.incredible ${MINUTE} 4d6 ${type}`, VERY_TIRING],
  ];
  const [COLD, HEAT] = [steps("cold", "cold"), steps("heat", "fire")];

  test.each([32, 12, -21, -80].map((degrees, index) => [degrees, index + 1]))(
    "cold steps up at %f °F",
    (degrees, step) => {
      expect([rows(at(degrees + 0.01)), rows(at(degrees))]).toEqual([COLD[step - 1], COLD[step]]);
      expect(rows(at(degrees), having("coldAdapted"))).toEqual(COLD[step - 1]);
      expect(rows(at(degrees), having("heatAdapted"))).toEqual(COLD[step]);
      expect(rows(at(degrees), { immunities: ["cold"] })).toEqual([]);
      expect(rows(at(degrees), { resistances: ["cold"] })).toEqual(COLD[step]);
    },
  );

  test.each([95, 105, 115, 140].map((degrees, index) => [degrees, index + 1]))(
    "heat steps up at %f °F",
    (degrees, step) => {
      expect([rows(at(degrees - 0.01)), rows(at(degrees))]).toEqual([HEAT[step - 1], HEAT[step]]);
      expect(rows(at(degrees), having("heatAdapted"))).toEqual(HEAT[step - 1]);
      expect(rows(at(degrees), having("coldGear"))).toEqual(HEAT[step]);
      expect(rows(at(degrees), { immunities: ["fire"] })).toEqual([]);
    },
  );

  test("winter clothing eases severe and extreme cold's damage, after adaptation, and never the fatigue", () => {
    const dressed = [12, -21, -80].map((degrees) => rows(at(degrees), having("coldGear")));
    expect(dressed).toEqual([COLD[1], COLD[2], COLD[4]]);
    expect(rows(at(-80), having("coldGear", "coldAdapted"))).toEqual(COLD[2]);
    expect(assess(at(12), having("coldGear")).spared.map(({ reason }) => say(reason))).toEqual(["Cold-weather gear"]);
  });

  test("the GM's dice replace the damage", () => {
    expect(rows(at(-30, { exposureDice: "2d6" }))[0]).toBe(`cold.extreme ${10 * MINUTE} 2d6 cold`);
  });
});

describe.each(CLIMATE_RULES)("under %s", (climateRules) => {
  const places = [-100, -30, -10, 5, 30, 70, 100, 112, 130, 150].flatMap((temperatureF) =>
    (temperatureF === 70 ? ATMOSPHERES : ["normal"]).flatMap((atmosphere) =>
      IMMERSIONS.map((immersion) => ({ climateRules, temperatureF, atmosphere, immersion, depthFeet: 200 })),
    ),
  );

  test("shelter, and being a native, stop everything", () => {
    for (const creature of [{ sheltered: true }, { exempt: ["gravity", "air", "temperature"] }])
      expect(places.flatMap((place) => idsOf(place, creature))).toEqual([]);
  });

  test("a house rule copied from its weather does the same, and stays out of the other sets", () => {
    const numbers = (...input) =>
      assess(...input).hazards.map(({ periodSeconds, save, damage }) => JSON.stringify([periodSeconds, save, damage]));
    const weather = copyableHazards(climateRules).filter(({ id }) => /cold|heat/.test(id));
    const rulebooks = weather.map(({ id }) => copyHazard(id, say, {}, climateRules));
    for (const place of places.filter(({ immersion }) => immersion === "none"))
      expect(numbers(place, {}, { rulebooks }).sort()).toEqual(numbers(place).sort());
    const elsewhere = { temperatureF: -30, climateRules: climateRules === "d20" ? "pf2e" : "d20" };
    expect(assess(elsewhere, {}, { rulebooks })).toEqual(assess(elsewhere));
  });

  test("every place has words, and is ordinary only if it does nothing", () => {
    for (const place of places) {
      expect(describeRules(place).map(say).join()).not.toMatch(/undefined|NaN/);
      expect(rules.isOrdinary(place), JSON.stringify(place)).toBe(!assess(place).hazards.length);
    }
  });
});

test.each(["srd", "d20"])("under %s, magical warmth is no burden in heat", (climateRules) => {
  const warmed = { traits: ["coldGear"], warmedByMagic: true };
  expect(assess({ climateRules, temperatureF: 105 }, warmed)).toEqual(assess({ climateRules, temperatureF: 105 }));
  expect(idsOf({ climateRules, temperatureF: 0 }, warmed)).toEqual([]);
});

test.each(["srd", "pf2e"])("%s has Star Wars 5e's air", (climateRules) => {
  for (const atmosphere of ATMOSPHERES) expect(assess({ climateRules, atmosphere })).toEqual(assess({ atmosphere }));
});

test.each([{ climateRules: "gurps" }, { immersion: "damp" }, { depthFeet: -1 }, { depthFeet: 100_001 }])(
  "%j is refused",
  (place) => expect(() => assess(place)).toThrow(Object.keys(place)[0]),
);
