import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { layered } from "../../src/core/environment.ts";
import { describeEffectRule, describeHazardRule } from "../../src/core/rulebook/describe.ts";
import { examplePlace } from "../../src/core/rulebook/example-place.ts";
import { checkFeatures } from "../../src/core/rulebook/features.ts";
import { assess, parseRulebook, TRAITS } from "../../src/rulebooks/index.ts";
import { rules } from "../../src/rulebooks/rules.ts";
import { starterRulebooks } from "../../src/rulebooks/starters/index.ts";
import { DAY, having, HOUR } from "./reading.js";
import { say } from "./words.js";
import { ATMOSPHERES, CLIMATE_RULES } from "../../src/core/vocabulary.ts";
import { BOOK_ENTRIES } from "../../src/rulebooks/library/books.ts";

const REACTOR = parseRulebook(readFileSync("test/rulebooks/books/reactor.json", "utf8"));
const registry = rules.with([REACTOR]);
const deck = (reactor, rest) => ({ features: { reactor }, ...rest });
const felt = (place, creature = {}, ...rulebooks) => assess(place, creature, { rulebooks: [REACTOR, ...rulebooks] });
const idsOf = ({ hazards }) => hazards.map(({ id }) => id);
const sparedOf = ({ spared }) => spared.map(({ id, reason }) => `${id}: ${say(reason)}`);
const book = (parts) => parseRulebook({ format: 1, id: "mine", name: "Mine", ...parts });

function sick(levels, from = registry) {
  const outcome = { kind: "afflict", id: "reactor.sickness" };
  return Array.from({ length: levels }).reduce((had) => from.afflict(had, outcome, []), []);
}

describe("a book's hazards", () => {
  it.each([
    [{}, []],
    [{ radiation: 0.9 }, []],
    [{ radiation: 1 }, ["reactor.low"]],
    [{ radiation: 4.9 }, ["reactor.low"]],
    [{ radiation: 5, steam: true }, ["reactor.high", "reactor.scald"]],
    [{ radiation: "lots", unknown: 1 }, []],
  ])("in %j are %j", (features, ids) => {
    expect(idsOf(felt(deck(features)))).toEqual(ids);
    expect(registry.isOrdinary(deck(features))).toBe(!ids.length);
  });

  it("need all their tests to hold, and their book", () => {
    expect(idsOf(felt(deck({ steam: true }, { atmosphere: "thin" })))).toEqual(["air.thin"]);
    expect(idsOf(assess(deck({ radiation: 9 })))).toEqual([]);
  });

  it("carry their name, cause, timing and outcomes", () => {
    const [low] = felt(deck({ radiation: 2 })).hazards;
    expect([say(low.name), say(low.cause)]).toEqual(["Low radiation", "Radiation: 1 or more"]);
    expect(low).toMatchObject({ periodSeconds: HOUR, onsetSeconds: HOUR, save: { dc: 13, dcStep: 1 } });
    const [high, scald] = felt(deck({ radiation: 5, steam: true })).hazards;
    expect(high.onPass).toEqual([{ kind: "damage", formula: "2d6", type: "radiant", scale: 0.5 }]);
    expect(scald).toMatchObject({ trigger: "turn", periodSeconds: 6, save: { roll: "dexterity" } });
  });

  it("give a reason for every adjustment that fits", () => {
    const { save } = felt(deck({ radiation: 5 }), { traits: ["reactor.shielded"], resistances: ["radiant"] })
      .hazards[0];
    expect(save).toMatchObject({ bonus: 4, mode: "advantage" });
    expect(save.reasons.map(say)).toEqual(["+4 Shielded", "Advantage: Resistant (radiant damage)"]);
  });

  it.each([
    [["advantage", "disadvantage"], "normal"],
    [["advantage", "advantage"], "advantage"],
    [["disadvantage", "pass"], "pass"],
    [["pass", "fail"], "fail"],
  ])("make %j into %s", (modes, mode) => {
    const adjust = modes.map((each) => ({ if: { size: "medium" }, mode: each }));
    const hazards = [{ id: "a", every: 6, save: { roll: "wis", dc: 10 }, adjust, onFail: [{ exhaustion: 1 }] }];
    expect(felt({}, {}, book({ hazards })).hazards[0].save.mode).toBe(mode);
  });

  it.each([
    ["its trait", having("reactor.shielded"), ["reactor.low: Shielded"]],
    ["no gear of ours", having(...TRAITS), []],
    ["shelter", { sheltered: true }, ["reactor.low: Sheltered"]],
    ["an exemption from the book", { exempt: ["reactor"] }, ["reactor.low: Exempt"]],
    ["no other exemption", { exempt: ["air", "temperature"] }, []],
    ["being native", { exempt: ["gravity", "air", "temperature"] }, ["reactor.low: Exempt"]],
    ["being as ill as can be", { afflictions: sick(3) }, ["reactor.low: Radiation sickness can get no worse"]],
  ])("are stopped by %s", (_, creature, spared) => {
    expect(sparedOf(felt(deck({ radiation: 1 }), creature))).toEqual(spared);
  });

  it("reach into shelter only if they say so, as gravity does", () => {
    const place = deck({ radiation: 5 }, { gravity: 5, atmosphere: "vacuum", temperatureF: -30 });
    const inside = felt(place, { sheltered: true, flies: true });
    expect(idsOf(inside)).toEqual(["gravity.crush", "gravity.longTerm.high", "reactor.high"]);
    expect(sparedOf(inside)).toEqual(["air.vacuum: Sheltered", "cold.severe: Sheltered"]);
    expect(inside.effects.map(({ id }) => id)).toEqual(["gravity"]);
  });

  it("are not run on one who is immune to all that they do", () => {
    const steam = deck({ steam: true });
    expect(idsOf(felt(steam, { immunities: ["fire"] }))).toEqual(["reactor.scald"]);
    expect(idsOf(felt(steam, { immunities: ["fire"], conditionImmunities: ["prone"] }))).toEqual([]);
  });

  it("can be disabled by another book, as ours can", () => {
    const house = book({ disables: ["reactor.low", "cold.severe", "air.thin.sickness", "absent.hazard"] });
    const found = felt(deck({ radiation: 1 }, { temperatureF: -30, atmosphere: "severelyThin" }), {}, house);
    expect(idsOf(found)).toEqual(["air.thin"]);
    expect(found.hazards[0].onFail.map(({ kind }) => kind)).not.toContain("followUp");
  });

  it("are refused from 51 books, or from two of one id", () => {
    const many = Array.from({ length: 51 }, (_, at) => book({ id: `b${at}` }));
    expect(assess({}, {}, { rulebooks: many.slice(1) }).hazards).toEqual([]);
    expect(() => assess({}, {}, { rulebooks: many })).toThrow(/^rulebooks: /);
    expect(() => felt({}, {}, REACTOR)).toThrow(/^rulebooks\.1\.id: /);
  });
});

describe("a book's effects", () => {
  it("multiply with gravity's", () => {
    const { effects, modifiers } = felt(deck({ steam: true }, { gravity: 2 }));
    expect(effects.map(({ id, speed }) => [id, speed])).toEqual([
      ["gravity", 0.5],
      ["reactor.fog", 0.5],
    ]);
    expect(modifiers.speed).toBe(0.25);
  });

  it.each([{ sheltered: true }, { exempt: ["reactor"] }])("pass by %j", (creature) => {
    expect(felt(deck({ steam: true }), creature).effects).toEqual([]);
  });
});

describe("an ailment", () => {
  const levelAfter = (seconds, place, creature = {}) => registry.recover(sick(3), place, creature, seconds)[0]?.level;

  it("worsens up to its last level", () => {
    expect(felt({}, { afflictions: sick(5) }).effects).toMatchObject([
      { id: "reactor.sickness", conditions: ["poisoned"], abilities: { con: -3 } },
    ]);
  });

  it("loses a level for each recovery spent clear", () => {
    expect([DAY - 1, DAY, 2 * DAY, 3 * DAY].map((seconds) => levelAfter(seconds, {}))).toEqual([3, 2, 1, undefined]);
  });

  it("does not heal within reach of its causes", () => {
    expect(levelAfter(DAY, deck({ radiation: 1 }))).toBe(3);
    expect(levelAfter(DAY, deck({ radiation: 1 }), { sheltered: true })).toBe(2);
    expect(levelAfter(DAY, deck({ radiation: 5 }), { sheltered: true })).toBe(3);
    expect(levelAfter(DAY, deck({ radiation: 5 }), { exempt: ["reactor"] })).toBe(2);
    expect(levelAfter(DAY, deck({ steam: true }))).toBe(2);
  });

  const recovering = (recovery) =>
    rules.with([parseRulebook({ ...REACTOR, ailments: { sickness: { ...REACTOR.ailments.sickness, recovery } } })]);

  it("with a recovery of 0 ends all at once", () => {
    expect(recovering(0).recover(sick(3), {}, {}, 0)).toEqual([]);
  });

  it("that never recovers waits for Restore", () => {
    const never = recovering("never");
    const afflictions = sick(2, never);
    expect(never.recover(afflictions, {}, {}, 1000 * DAY)).toBe(afflictions);
    expect(never.restore(afflictions, "str")).toEqual(afflictions);
    expect([never.restore(afflictions, "con"), never.restore(afflictions)]).toEqual([[], []]);
  });

  it("does nothing and ends once its book has gone", () => {
    expect(assess({}, { afflictions: sick(2) }).effects).toEqual([]);
    expect(rules.recover(sick(2), deck({ radiation: 5 }), {}, 0)).toEqual([]);
  });
});

describe("traits", () => {
  it("are guessed from any part of a name, in any letter case", () => {
    expect(registry.guessTraits(() => ["Rope", "Old HAZMAT suit"])).toEqual([
      { trait: "reactor.shielded", name: "Old HAZMAT suit" },
    ]);
    expect(registry.guessTraits(() => ["Lead pipe"])).toEqual([]);
  });
});

describe("a place's features", () => {
  it("are layered one by one", () => {
    expect(layered(deck({ radiation: 3, steam: true }), deck({ radiation: 0 }))).toEqual(
      deck({ radiation: 0, steam: true }),
    );
  });

  it.each([
    [{ spores: { count: 1 } }, "features.spores"],
    [{ reactor: { toString: 1 } }, "features.reactor.toString"],
    [{ reactor: { radiation: 11 } }, "features.reactor.radiation"],
    [{ reactor: { steam: 1 } }, "features.reactor.steam"],
  ])("may not be set to %j, unless the place had that already", (features, path) => {
    expect(() => checkFeatures({ features }, [REACTOR])).toThrow(new RegExp(`^${path}: `));
    expect(checkFeatures({ features }, [REACTOR], { features })).toEqual({ features });
  });
});

describe("the plain sentences", () => {
  it("say all that a hazard does", () => {
    expect(describeHazardRule(REACTOR, REACTOR.hazards[1]).map(say)).toEqual([
      "Where: Radiation: 5 or more.",
      "High radiation, every minute: Constitution save, DC 17. Failure: 2d6 radiant damage and Radiation sickness.",
      "Success: half of 2d6 radiant damage.",
      "+4 Shielded.",
      "Advantage: Resistant (radiant damage).",
      "Shelter is no help.",
      "Radiation sickness: poisoned and Constitution −1 for each level, up to level 3. One level ends for each 1 day spent clear.",
    ]);
  });
});

describe.each(starterRulebooks(say))("the starter book $id", (starter) => {
  it("does nothing until a place sets it", () => {
    expect(rules.with([starter]).isOrdinary({})).toBe(true);
  });

  it("has hazards and effects that run, and can be put into words", () => {
    for (const rule of [...starter.hazards, ...starter.effects]) {
      const { hazards, effects } = felt(examplePlace(starter, rule.when), {}, starter);
      expect([...hazards, ...effects].map(({ id }) => id)).toContain(`${starter.id}.${rule.id}`);
      const sentences = starter.effects.includes(rule) ? describeEffectRule : describeHazardRule;
      expect(sentences(starter, rule).map(say).join(" ")).toContain(rule.label);
    }
  });
});

// The registry looks for such a test only in rulebooks, so it would miss one that was written into our own code.
it.each(CLIMATE_RULES)("none of the built-in %s hazards depends on a creature's exhaustion", (climateRules) => {
  const extremes = [-60, -30, 0, 100, 130, 150].flatMap((temperatureF) =>
    ATMOSPHERES.map((atmosphere) => ({ temperatureF, atmosphere, gravity: 3 })),
  );
  expect(rules.testsExhaustion).toBe(false);
  for (const place of [...extremes, ...BOOK_ENTRIES.map(({ entry }) => entry.environment)]) {
    const at = (exhaustion) => rules.assess({ ...place, climateRules }, { exhaustion }, {});
    expect(at(3)).toEqual(at(0));
  }
});
