import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rollDice } from "../../src/core/dice.ts";
import { describeHazardRule } from "../../src/core/rulebook/describe.ts";
import { advance, hasMore } from "../../src/engine/checks/advance.ts";
import { setRunMode } from "../../src/engine/checks/run-mode.ts";
import { forecast } from "../../src/engine/forecast/forecast.ts";
import { assessmentOf, newPendingUpdate } from "../../src/engine/pending-update.ts";
import { caughtUp, newRecord } from "../../src/engine/time/backlog.ts";
import { parseRulebook, rules } from "../../src/rulebooks/rules.ts";
import { say } from "../rulebooks/words.js";
import { seededRandom } from "../table/client/common/random.js";

const at = (seconds) => ({ seconds, timeJumps: 0, combats: {} });

/** Saves at −1 for each level of exhaustion, and at whatever its effects have done to its scores. */
const bonusUnder = ({ exhaustion, effects }) =>
  effects.reduce((sum, { abilities }) => sum + (abilities?.con ?? 0), -exhaustion);

const sheetOf = (vitals, rest) => ({
  creature: {},
  vitals,
  maxExhaustion: 20,
  damageTaken: (amount) => amount,
  hasStatus: () => false,
  odds: (_roll, burden) => ({ bonus: bonusUnder(burden) }),
  hpUnder: (hp) => hp,
  ...rest,
});

/** Lives through `stays`, each a place and the stretches of time spent there, with dice from `die`. */
async function live(registry, creature, stays, { die, runMode, sheet, record, hp = 1e6 }) {
  let vitals = { hp, tempHp: 0, exhaustion: 0 };
  let update;
  const ports = {
    die,
    allows: () => true,
    roll: async (formula) => rollDice(formula, die),
    async rollSave({ hazard: { save } }) {
      const faces = save.mode === "normal" ? [die(20)] : [die(20), die(20)];
      const natural = save.mode === "disadvantage" ? Math.min(...faces) : Math.max(...faces);
      const burden = { exhaustion: update.vitals.exhaustion, effects: assessmentOf(update).effects };
      return { natural, total: natural + save.bonus + (save.roll === "flat" ? 0 : bonusUnder(burden)) };
    },
  };
  for (const { environment, stretches } of stays) {
    const situation = { environment, creature, rulebooks: registry.versionsIn(environment), idle: [] };
    record ??= newRecord("owner", "name", { moment: at(0), situation });
    for (const seconds of [0, ...stretches]) {
      record = caughtUp(record, [{ moment: at(record.since.seconds + seconds), situation }]).record;
      setRunMode(record, runMode);
      do {
        update = newPendingUpdate(record, { sheet: sheetOf(vitals, sheet), rules: registry, options: {} });
        await advance(update, ports);
        vitals = update.vitals;
      } while (hasMore(update));
    }
  }
  return update;
}

const some = (entries) => fc.record(entries, { requiredKeys: [] });
const one = fc.constantFrom;
const few = (item, maxLength) => fc.array(item, { maxLength });
const both = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

const when = some({ depth: one({ atLeast: 1 }, { below: 2 }, [0, 2]), lit: fc.boolean() });
const match = one(
  { trait: "warded" },
  { armor: ["light", "heavy"] },
  [{ resists: "fire" }, { place: { lit: true } }],
  { type: "humanoid" },
  { flying: true },
  { not: { ailment: "a" } },
  { exhaustion: { atLeast: 2 } },
);
const whiles = one("a", "b", { a: { atLeast: 2 } });
const outcomes = few(
  one(
    { damage: "1d6", type: "fire" },
    { damage: "2d4", half: true },
    { exhaustion: 1 },
    { ailment: "a" },
    { ailment: "b" },
    { status: "blinded" },
    { note: "Ouch" },
    { damage: { field: "dice" }, type: "acid", double: true },
    { exhaustion: -1 },
    { ailment: "a", levels: -1 },
    { ailment: "b", lasts: "1d4 minutes" },
    { cure: "a" },
    { cure: "b", afterPasses: 2, inARow: true },
    { status: "poisoned", lasts: 90 },
    { abilityDamage: "1d2", ability: "dex" },
    { exhaustion: 1, if: { ailment: { a: 2 } } },
    { push: 10 },
    { fall: 10 },
  ),
  2,
);
const hazard = both(
  fc.record({ when, onFail: outcomes }),
  some({
    onset: one(0, 45, "5 minutes", "1d4 minutes", { score: "con", times: 6 }),
    ignoresShelter: fc.boolean(),
    while: whiles,
  }),
  one(
    { every: 60 },
    { every: "7 minutes" },
    { trigger: "turn", every: 30 },
    { trigger: "enter" },
    { trigger: "round" },
    { trigger: ["enter", "turnEnd"] },
    { trigger: ["rest", "manual"] },
    { trigger: "move", everyFeet: 10 },
  ),
  fc.oneof(
    fc.record({ adjust: few(fc.record({ if: match, spared: one(true) }), 1) }),
    fc.record({
      save: both(
        fc.record({
          roll: one("con", "dex", "wis", "con.check", "flat", ["athletics", "acrobatics"]),
          dc: fc.oneof(fc.integer({ min: 1, max: 22 }), one({ field: "dc" })),
          dcStep: one(0, 1, -1),
        }),
        some({ criticalMargin: one(5) }),
      ),
      onPass: outcomes,
      onCriticalFail: outcomes,
      adjust: few(
        both(
          fc.record({ if: match }),
          one({ bonus: 3 }, { mode: "advantage" }, { mode: "disadvantage" }, { mode: "fail" }),
        ),
        2,
      ),
    }),
  ),
);
const ailment = some({
  maxLevel: one(1, 2, 4),
  condition: one("poisoned", "stunned"),
  perLevel: some({ abilities: one({ con: -1 }, { str: 2 }), speed: one(0.5) }),
  recovery: one(0, 100, "10 minutes", "1d4 minutes", "never"),
  speedFeet: one(-10),
  blocks: one(["healing"], ["restExhaustion"]),
  reminder: one("It itches"),
});
/** Without these, few books would ever give the ailments that their other hazards follow. */
const catching = fc.record({ every: one(50, 130), onFail: one([{ ailment: "a" }], [{ ailment: "b" }]) });
const withIds = (list) => list.map((rule, index) => ({ id: `r${index}`, ...rule }));
const books = fc
  .record({
    ailments: fc.record({ a: ailment, b: ailment }),
    hazards: fc
      .tuple(few(catching, 2), fc.array(hazard, { minLength: 1, maxLength: 4 }))
      .map((all) => withIds(all.flat())),
    effects: few(
      both(
        fc.record({ when, speed: one(0.5, 2), abilities: one({ con: -2 }, {}) }),
        some({ while: whiles, rolls: one([{ on: "attack", bonus: -2 }]) }),
      ),
      2,
    ).map(withIds),
  })
  .map((parts) => {
    const fields = {
      depth: { type: "number" },
      lit: { type: "switch" },
      dc: { type: "number", default: 12 },
      dice: { type: "dice", default: "1d4" },
    };
    return parseRulebook({ format: 1, id: "any", name: "Any", fields, traits: { warded: {} }, ...parts });
  });

const creatures = some({
  traits: one(["any.warded"]),
  armor: one("light", "none"),
  resistances: one(["fire"]),
  sheltered: fc.boolean(),
  type: one("humanoid", "beast"),
  flying: fc.boolean(),
});
const stays = fc.array(
  fc.record({
    environment: fc.record({ features: fc.record({ any: some({ depth: one(0, 1, 2), lit: fc.boolean() }) }) }),
    stretches: fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 4 }),
  }),
  { minLength: 1, maxLength: 3 },
);

function diceFrom(seed) {
  const random = seededRandom(seed);
  return (faces) => 1 + Math.floor(random() * faces);
}

/** A bout is named after a row, and a skip has fewer rows. */
const resultOf = ({ vitals, record }) => ({
  vitals,
  clocks: record.clocks,
  statuses: record.pendingStatuses,
  afflictions: record.afflictions.map(({ bout, ...ailment }) => ailment),
});

test("under any book, a skip equals the same time in pieces, and removing the book leaves nothing of it", async () => {
  let afflicted = 0;
  const property = fc.asyncProperty(books, creatures, stays, fc.nat(), async (book, creature, pieces, seed) => {
    for (const rule of book.hazards) describeHazardRule(book, rule).forEach(say);
    const registry = rules.with([book]);
    const whole = pieces.map((stay) => ({ ...stay, stretches: [stay.stretches.reduce((a, b) => a + b)] }));
    const skipped = await live(registry, creature, whole, { die: diceFrom(seed), runMode: "skip" });
    const stepped = await live(registry, creature, pieces, { die: diceFrom(seed), runMode: "unprompted" });
    expect(resultOf(skipped)).toEqual(resultOf(stepped));
    afflicted += Number(stepped.record.afflictions.length > 0);

    const later = [{ ...pieces.at(-1), stretches: [600] }];
    const after = await live(registry.succeededBy([]), creature, later, { record: stepped.record, runMode: "skip" });
    // Ability damage is harm that has been done, like lost hit points, and heals in its own time.
    const left = [assessmentOf(after).effects, after.record.afflictions, after.record.clocks].flat();
    expect(left.filter(({ id }) => id !== "abilityDamage")).toEqual([]);
    expect(after.vitals.hp).toBe(1e6);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(afflicted).toBeGreaterThan(20);
});

const registryOf = (rule) =>
  rules.with([parseRulebook({ format: 1, id: "any", name: "Any", hazards: [{ id: "it", every: 60, ...rule }] })]);
const hit = (damage, rest) => [{ damage, ...rest }];

describe("critical results", () => {
  const results = { onCriticalFail: hit("8"), onFail: hit("4"), onPass: hit("2"), onCriticalPass: hit("1") };
  const lost = async (dc, face, sheet) => {
    const stay = [{ environment: {}, stretches: [60] }];
    const options = { die: () => face, runMode: "skip", sheet, hp: 100 };
    return 100 - (await live(registryOf({ save: { roll: "con", dc }, ...results }), {}, stay, options)).vitals.hp;
  };

  test.each([
    [15, 5, 8],
    [15, 6, 4],
    [15, 15, 2],
    [5, 14, 2],
    [5, 15, 1],
    [15, 20, 1],
    [25, 20, 2],
    [5, 1, 8],
  ])("at DC %i a roll of %i costs %i, where the game has degrees of success", async (dc, face, damage) => {
    expect(await lost(dc, face, { degreesOfSuccess: true })).toBe(damage);
  });

  test("are not used in other games", async () => {
    expect([await lost(15, 1), await lost(5, 20)]).toEqual([4, 2]);
  });
});

describe("the forecast", () => {
  const downBy = (rule, seconds, rest) => {
    const chart = forecast([sheetOf({ hp: 10, tempHp: 0, exhaustion: 0 }, rest)], {}, {}, registryOf(rule));
    return chart.anyDown[chart.seconds.findLastIndex((time) => time <= seconds)];
  };

  test("counts half damage on a pass", () => {
    const rule = { save: { roll: "con", dc: 11 }, onFail: hit("10"), onPass: hit("10", { half: true }) };
    expect(downBy(rule, 60)).toBeCloseTo(0.5);
    expect(downBy(rule, 120)).toBeCloseTo(1);
  });

  test("counts critical failures", () => {
    const rule = { save: { roll: "con", dc: 15 }, onCriticalFail: hit("10") };
    expect(downBy(rule, 60, { degreesOfSuccess: true })).toBeCloseTo(0.25);
  });

  test("looks beyond a long onset", () => {
    const rule = { onset: "4 hours", onFail: hit("10") };
    expect([downBy(rule, 4 * 3600), downBy(rule, 5 * 3600)]).toEqual([0, 1]);
  });
});
