import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, hasMore } from "../../src/engine/checks/advance.ts";
import { setRunMode } from "../../src/engine/checks/run-mode.ts";
import { forecast } from "../../src/engine/forecast/forecast.ts";
import { newPendingUpdate } from "../../src/engine/pending-update.ts";
import { caughtUp, newRecord, readingAt } from "../../src/engine/time/backlog.ts";
import { versionsThroughout, withSchedule } from "../../src/engine/time/scheduled.ts";
import { rollDice } from "../../src/core/dice.ts";
import { rules as builtIn } from "../../src/rulebooks/rules.ts";
import { starterRulebooks } from "../../src/rulebooks/starters/index.ts";
import { seededRandom } from "../table/client/common/random.js";

const rules = builtIn.with(starterRulebooks(({ key }) => key.split(".").at(-1)));
const [HOUR, DAY, YEAR] = [3600, 86_400, 365 * 86_400];

const sheetOf = ({ bonus, game }, vitals) => ({
  creature: {},
  vitals,
  degreesOfSuccess: game === "pf2e",
  maxExhaustion: 6,
  exhaustionKills: true,
  damageTaken: (amount) => amount,
  odds: (_roll, { exhaustion }) => ({ bonus: bonus - 2 * exhaustion }),
  hpUnder: (hp) => hp,
});

const suppliesOf = (tanks) =>
  tanks.map(({ traits, seconds }, id) => ({
    id: `${id}`,
    name: "Tank",
    traits,
    lastsSeconds: seconds,
    startSeconds: seconds,
  }));

/** What the Runner would note on looking at the creature at this time. */
function lookAt({ place, tanks = [] }, seconds) {
  const moment = { seconds, timeJumps: 0, combats: {} };
  const creature = { traits: tanks.flatMap(({ traits }) => traits) };
  const present = { environment: place, creature, idle: [], ...(tanks.length && { supplies: suppliesOf(tanks) }) };
  const rulebooks = versionsThroughout(rules, place);
  return { moment, situation: withSchedule({ ...present, rulebooks }, place, seconds, readingAt(moment, present)) };
}

/** Lives through these stretches of time, until it is down or dead. */
async function live(stay, stretches, runMode) {
  const random = seededRandom(stay.dice ?? 1);
  const die = (faces) => 1 + Math.floor(random() * faces);
  let record = newRecord("owner", "name", lookAt(stay, 0));
  let vitals = { hp: stay.hp ?? 100, tempHp: 0, exhaustion: 0, ...(stay.game === "d20" && { nonlethal: 0 }) };
  let [elapsed, update] = [0];
  const checks = [];
  const isOut = () => update.vitals.hp <= 0 || !!record.situation.dead;
  const ports = {
    prompts: false,
    die,
    allows: ({ hazard, dc }) => !isOut() && checks.push(`${hazard.id} ${dc}`) > 0,
    roll: async (formula) => rollDice(formula, die),
    async rollSave({ hazard: { save } }) {
      const faces = save.mode === "normal" ? [die(20)] : [die(20), die(20)];
      const natural = save.mode === "disadvantage" ? Math.min(...faces) : Math.max(...faces);
      const fromSheet = ["gravityCheck", "constitutionCheck"].includes(save.roll)
        ? 0
        : stay.bonus - 2 * vitals.exhaustion;
      return { natural, total: natural + save.bonus + fromSheet };
    },
  };
  for (const seconds of stretches) {
    record = caughtUp(record, [lookAt(stay, (elapsed += seconds))]).record;
    setRunMode(record, runMode);
    do {
      update = newPendingUpdate(record, { sheet: sheetOf(stay, vitals), rules, options: {} });
      await advance(update, ports);
      vitals = update.vitals;
      // The GM says to carry on after each thousand checks.
      for (const interval of record.backlog) if (interval.runMode === "awaitingGm") interval.runMode = "skip";
    } while (hasMore(update) && !isOut());
    if (isOut()) return { vitals, checks };
  }
  const byId = (list) => Object.fromEntries(list.map(({ id, bout, ...rest }) => [id, rest]));
  const { clocks, afflictions, gauges = [] } = record;
  return { vitals, checks, clocks: byId(clocks), afflictions: byId(afflictions), gauges: byId(gauges) };
}

const fields = fc.record(
  {
    temperatureF: fc.constantFrom(70, 0, -30, -60, 100, 130),
    atmosphere: fc.constantFrom(
      "normal",
      "normal",
      "thin",
      "severelyThin",
      "thick",
      "severelyThick",
      "toxic",
      "vacuum",
    ),
    gravity: fc.constantFrom(1, 1, 0, 2, 6),
    climateRules: fc.constantFrom("sw5e", "srd", "d20", "pf2e"),
    immersion: fc.constantFrom("none", "none", "none", "swimming", "submerged"),
    gravityRules: fc.constantFrom("bands", "increments", "degrees"),
    features: fc.constantFrom(
      {},
      {},
      { radiation: { level: "high" } },
      { radiation: { level: "low" } },
      { corrosive: { strength: "strong" } },
      { smoke: { thick: true } },
      { sandstorm: { wind: 60 } },
    ),
    depthFeet: fc.constantFrom(0, 0, 150),
  },
  { requiredKeys: [] },
);

/** Whole minutes more often than not, so that checks, steps and empty tanks keep falling together. */
const lengths = fc.oneof(fc.constantFrom(60, 120, 600, 1800, HOUR), fc.integer({ min: 30, max: HOUR }));

const schedules = fc
  .record({
    steps: fc.array(fc.tuple(lengths, fields), { minLength: 1, maxLength: 4 }),
    first: fc.constantFrom(0, 0, 600),
    startSeconds: fc.constantFrom(0, -1234, 1800),
    repeats: fc.boolean(),
  })
  .map(({ steps, first, startSeconds, repeats }) => {
    let end = first;
    const timed = steps.map(([length, set]) => ({ afterSeconds: (end += length) - length, set }));
    return { startSeconds, steps: timed, ...(repeats && { repeatSeconds: Math.max(60, end) }) };
  });

const traits = fc.subarray(["ownAir", "enviroSuit", "coldGear", "coldAdapted", "waterBreathing"], {
  minLength: 1,
  maxLength: 2,
});

const stays = fc.record({
  place: fc.tuple(fields, schedules).map(([own, schedule]) => ({ ...own, schedule })),
  tanks: fc.array(fc.record({ traits, seconds: lengths.map((length) => length * 3) }), { maxLength: 3 }),
  bonus: fc.integer({ min: 2, max: 25 }),
  hp: fc.integer({ min: 50, max: 900 }),
  game: fc.constantFrom("5e", "d20", "pf2e"),
  dice: fc.nat(),
});

test("a skip across any schedule and supplies equals the same time in small pieces", async () => {
  const seen = { checks: 0, emptied: 0, partlyUsed: 0 };
  const stretches = fc.array(lengths, { minLength: 5, maxLength: 40, size: "max" });
  const property = fc.asyncProperty(stays, stretches, async (stay, short) => {
    const whole = await live(stay, [short.reduce((a, b) => a + b)], "skip");
    expect(whole).toEqual(await live(stay, short));
    seen.checks += whole.checks.length;
    for (const { secondsLeft } of Object.values(whole.gauges ?? {})) seen[secondsLeft ? "partlyUsed" : "emptied"]++;
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect(seen.checks).toBeGreaterThan(500);
  expect(Math.min(seen.emptied, seen.partlyUsed)).toBeGreaterThan(5);
});

const pulse = (first, second) => ({
  schedule: {
    repeatSeconds: 60,
    steps: [
      { afterSeconds: 0, set: first },
      { afterSeconds: 20, set: second },
    ],
  },
});

test("the quiet cycles of a fast schedule add up as they do when each is played", async () => {
  const fast = fc
    .tuple(stays, fields, fields)
    .map(([stay, first, second]) => ({ ...stay, place: pulse(first, second) }));
  const tanks = [
    { traits: ["coldGear"], seconds: 7182 },
    { traits: ["enviroSuit"], seconds: 10_800 },
  ];
  const overtaking = { place: pulse({ temperatureF: -30 }, { temperatureF: 130 }), tanks, bonus: 2 };
  const property = fc.asyncProperty(fast, async (stay) => {
    expect(await live(stay, [110 * 100], "skip")).toEqual(await live(stay, Array(100).fill(110)));
  });
  await fc.assert(property, { seed: 2, numRuns: 12, examples: [[overtaking]] });
});

test("a thousand years of a fast schedule are arithmetic, and spend a tank for just the time that it is needed", async () => {
  const tanks = [{ traits: ["enviroSuit"], seconds: 900 * YEAR }];
  const { gauges, checks } = await live({ place: pulse({ atmosphere: "vacuum" }, {}), tanks }, [999 * YEAR], "skip");
  expect(checks).toEqual([]);
  expect(gauges[0].secondsLeft).toBe((900 - 333) * YEAR);
});

test("a check that falls due at the moment of a change belongs to the step that is ending", async () => {
  const place = { temperatureF: -30, schedule: { steps: [{ afterSeconds: 1200, set: { temperatureF: 70 } }] } };
  expect((await live({ place, bonus: 5 }, [DAY], "skip")).checks).toEqual(["cold.severe 10", "cold.severe 11"]);
});

test("of two saves that fall due together, the second suffers the exhaustion of the first", async () => {
  for (let dice = 0; dice < 100; dice++) {
    const stay = { place: { temperatureF: -30, features: { sandstorm: { wind: 30 } } }, bonus: 0, dice };
    expect(await live(stay, [600])).toEqual(await live(stay, [600], "skip"));
  }
});

test("the forecast reaches past a change that is hours away, and past the end of a tank", () => {
  const sheet = sheetOf({ bonus: 0 }, { hp: 10, tempHp: 0, exhaustion: 0 });
  const downAt = (...given) => forecast(...given).evenOddsSeconds;
  const vents = { schedule: { startSeconds: 500, steps: [{ afterSeconds: 2 * HOUR, set: { atmosphere: "vacuum" } }] } };
  const tanks = [{ traits: ["enviroSuit"], seconds: HOUR }];
  const suited = { ...sheet, creature: { traits: ["enviroSuit"] }, supplies: suppliesOf(tanks) };
  // The chart has 48 points, so each answer is the first of them after the fall.
  for (const [seconds, fall] of [
    [downAt([sheet], vents, {}, rules, 500), 2 * HOUR + 6],
    [downAt([sheet], vents, {}, rules, 500 + HOUR), HOUR + 6],
    [downAt([suited], vents, {}, rules, 500), 3 * HOUR + 6],
  ]) {
    expect(seconds).toBeGreaterThanOrEqual(fall);
    expect(seconds).toBeLessThan(fall * 1.05);
  }
});
