import { describe, expect, test } from "vitest";
import { POISON_PRESETS } from "../../src/core/environment.ts";
import { assess } from "../../src/rulebooks/assess.ts";
import { describeRules } from "../../src/rulebooks/describe.ts";
import { effectOf, having, hazardOf, HOUR, idsOf, MINUTE, recover, suffering } from "./reading.js";
import { say } from "./words.js";

const ROUND = 6;
const below = (climateRules, rest) => ({ climateRules, immersion: "submerged", ...rest });
const afloat = (climateRules, rest) => ({ climateRules, immersion: "swimming", ...rest });
const withCon = (con) => ({ scores: { con } });

/** The creature once this hazard has gone against it. */
const after = (id, place, creature = {}) => ({
  ...creature,
  afflictions: suffering(hazardOf(id, place, creature).onFail, [], creature.afflictions),
});

describe("held breath", () => {
  test.each([
    ["sw5e", 14, 3 * MINUTE],
    ["srd", 15, 3 * MINUTE],
    ["srd", 10, MINUTE],
    ["srd", 9, 30],
    ["srd", 3, 30],
    ["d20", 13, 26 * ROUND],
    ["pf2e", 16, 8 * ROUND],
    ["pf2e", 8, 4 * ROUND],
  ])("under %s, Constitution %i lasts %i seconds", (rules, con, periodSeconds) => {
    expect(assess(below(rules), withCon(con)).hazards).toMatchObject([
      { id: "water.breath", periodSeconds, resetSeconds: ROUND },
    ]);
    expect(idsOf(afloat(rules))).toEqual([]);
  });

  test.each(["waterBreathing", "ownAir", "breathless", "enviroSuit"])("is not needed with %s", (trait) => {
    expect(assess(below("srd"), having(trait))).toMatchObject({ hazards: [], spared: [{ id: "water.breath" }] });
  });

  test("a swim speed is no help, nor is a suit where the place is beyond suits", () => {
    expect(idsOf(below("srd"), { swims: true })).toEqual(["water.breath"]);
    expect(idsOf(below("srd", { beyondSuits: true }), having("enviroSuit"))).toEqual(["water.breath"]);
  });

  test("water replaces the air only once heads are under it, and never the temperature", () => {
    const place = { atmosphere: "thin", temperatureF: 125 };
    expect(idsOf(below("sw5e", place))).toEqual(["water.breath", "heat.severe"]);
    expect(idsOf(afloat("sw5e", place))).toEqual(["air.thin", "heat.severe"]);
  });

  test("a whole round in air brings it back", () => {
    const { afflictions } = after("water.breath", below("srd"));
    expect(recover(afflictions, below("srd"), {}, HOUR)).toHaveLength(1);
    expect(recover(afflictions, afloat("srd"), {}, ROUND - 1)).toHaveLength(1);
    expect(recover(afflictions, afloat("srd"), {}, ROUND)).toEqual([]);
  });

  test("unbreathable air allows it in every game but Star Wars 5e, and gills do not help", () => {
    const choking = (climateRules) => ({ climateRules, atmosphere: "toxic", poison: POISON_PRESETS.choking });
    expect(idsOf(choking("sw5e"))).toEqual(["air.toxic", "air.suffocation"]);
    for (const rules of ["srd", "d20", "pf2e"]) {
      expect(idsOf(choking(rules), having("waterBreathing"))).toEqual(["air.toxic", "water.breath"]);
      expect(assess(choking(rules)).effects).toEqual([]);
      expect(idsOf(choking(rules), after("water.breath", choking(rules)))).toEqual(["air.toxic", "air.suffocation"]);
    }
  });
});

describe("out of breath", () => {
  test("a place's rules say what follows", () => {
    expect(describeRules(below("srd")).map(say)).toEqual([
      "Held breath, after 1 minute, with no save: Out of breath.",
      "Drowning, after 6 seconds, with no save: 0 hit points.",
      "Those times are for an average Constitution. A higher one lasts longer.",
      "Out of breath: suffocating.",
    ]);
    expect(describeRules(below("pf2e")).map(say)).toContain("Out of breath: unconscious.");
  });

  test("in 5e it lasts its modifier in rounds, or under the 2024 rules tires each turn", () => {
    const place = below("srd");
    const creature = after("water.breath", place, withCon(16));
    expect(assess(place, creature).hazards).toMatchObject([
      { id: "water.drowning", periodSeconds: 3 * ROUND, onFail: [{ kind: "dropToZero" }] },
    ]);
    expect(effectOf("water", place, creature).conditions).toEqual(["suffocating"]);
    const modern = hazardOf("water.drowning", place, creature, { suffocation: "exhaustion" });
    expect([modern.periodSeconds, modern.onFail[0]]).toEqual([ROUND, { kind: "exhaustion" }]);
  });

  test("in d20 a failed check brings 0 hit points, then dying, then death", () => {
    const place = below("d20");
    let creature = after("water.breath", place, withCon(14));
    const rounds = [0, 1, 2].map(() => {
      const { save, periodSeconds, onFail } = hazardOf("water.drowning", place, creature);
      creature = after("water.drowning", place, creature);
      return [periodSeconds, save && [save.roll, save.dc, save.dcStep, save.bonus], onFail[0]];
    });
    expect(rounds).toEqual([
      [ROUND, ["constitutionCheck", 10, 1, 2], { kind: "dropToZero" }],
      [ROUND, undefined, { kind: "dropToZero", dying: true }],
      [ROUND, undefined, { kind: "death" }],
    ]);
  });

  test("in Pathfinder 2e it is unconscious, and saves each turn", () => {
    const place = below("pf2e");
    const creature = after("water.breath", place);
    expect(effectOf("water", place, creature).conditions).toEqual(["unconscious"]);
    expect(hazardOf("water.drowning", place, creature)).toMatchObject({
      trigger: "turn",
      save: { roll: "constitution", dc: 20, dcStep: 5 },
      onFail: [{ formula: "1d10", grows: true }],
      onCriticalFail: [{ kind: "death" }],
    });
  });
});

describe("frigid water", () => {
  const ICY = { temperatureF: 40 };

  test.each(["sw5e", "srd", "d20"])("under %s begins at 40 °F, and only in water", (rules) => {
    expect(idsOf(afloat(rules, ICY))).toEqual(["water.frigid"]);
    expect(idsOf(below(rules, ICY))).toContain("water.frigid");
    expect(idsOf(afloat(rules, { temperatureF: 40.01 }))).toEqual([]);
    expect(idsOf({ climateRules: rules, ...ICY })).toEqual([]);
    expect(idsOf(afloat(rules, ICY), having("coldGear"))).toEqual(["water.frigid"]);
    for (const hardy of [
      { resistances: ["cold"] },
      { immunities: ["cold"] },
      having("coldAdapted"),
      having("enviroSuit"),
    ])
      expect(idsOf(afloat(rules, ICY), hardy)).toEqual([]);
  });

  test("tires in 5e after Constitution minutes, hurts in d20, and has no rule in Pathfinder 2e", () => {
    expect(hazardOf("water.frigid", afloat("srd", ICY), withCon(14))).toMatchObject({
      onsetSeconds: 14 * MINUTE,
      periodSeconds: MINUTE,
      save: { dc: 10, dcStep: 0 },
      onFail: [{ kind: "exhaustion" }],
    });
    const { save, ...d20 } = hazardOf("water.frigid", afloat("d20", ICY));
    expect([save, d20]).toMatchObject([
      undefined,
      { periodSeconds: MINUTE, onFail: [{ formula: "1d6", nonlethal: true }] },
    ]);
    expect(idsOf(afloat("pf2e", ICY))).toEqual([]);
  });
});

describe("deep water", () => {
  const deep = (place, depthFeet, creature) => hazardOf("water.deep", { ...place, depthFeet }, creature);

  test("in 5e tires a swimmer hourly, beyond 100 ft", () => {
    expect(deep(afloat("srd"), 100)).toBeUndefined();
    expect(deep({}, 101)).toBeUndefined();
    expect(deep(afloat("srd"), 101)).toMatchObject({
      periodSeconds: HOUR,
      save: { dc: 10, dcStep: 0 },
      onFail: [{ kind: "exhaustion" }],
    });
  });

  test("in d20 deals 1d6 for each full 100 ft, under the surface only", () => {
    const dice = [100, 101, 199, 200].map((feet) => deep(below("d20"), feet)?.damage.formula);
    expect(dice).toEqual([undefined, "1d6", "1d6", "2d6"]);
    expect(deep(below("d20"), 101)).toMatchObject({ periodSeconds: MINUTE, save: { dc: 15, dcStep: 1 } });
    expect(deep(afloat("d20"), 500)).toBeUndefined();
  });

  test("spares a creature with a swim speed, and everyone in Pathfinder 2e", () => {
    for (const rules of ["srd", "d20"]) expect(deep(below(rules), 500, { swims: true })).toBeUndefined();
    expect(deep(below("pf2e"), 500)).toBeUndefined();
  });
});
