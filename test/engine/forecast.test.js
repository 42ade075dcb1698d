import { describe, expect, it } from "vitest";
import { newRecord } from "../../src/engine/time/backlog.ts";
import { chancesOf } from "../../src/engine/forecast/chances.ts";
import { newPendingUpdate } from "../../src/engine/pending-update.ts";
import { parseRulebook, rules } from "../../src/rulebooks/rules.ts";
import { forecast as forecastBy } from "../../src/engine/forecast/forecast.ts";
import { runSkip } from "../../src/engine/checks/long-skip.ts";
import { rollDice } from "../../src/core/dice.ts";
import { POISON_PRESETS } from "../../src/core/environment.ts";

/** A 2014 character: three levels of exhaustion give disadvantage, four halve its hit points, and six kill. */
function hero({ hp = 24, tempHp = 0, exhaustion = 0, odds = { bonus: 2 }, ...creature } = {}) {
  return {
    creature,
    vitals: { hp, tempHp, exhaustion },
    dead: false,
    maxExhaustion: 6,
    exhaustionKills: true,
    damageTaken: (amount, type) => (creature.resistances?.includes(type) ? Math.floor(amount / 2) : amount),
    odds: (_roll, burden) => odds && { ...odds, disadvantage: burden.exhaustion >= 3 },
    hpUnder: (stored, burden) => (burden.exhaustion >= 4 ? Math.min(stored, Math.floor(hp / 2)) : stored),
  };
}

const forecast = (...parameters) => forecastBy(...parameters, rules);

const chanceAt = ({ seconds }, chances, time) => chances[seconds.indexOf(time)];

describe("the chances of a roll", () => {
  it("are exact for a few dice", () => {
    expect(chancesOf((die) => rollDice("2d6+1", die)).get(8)).toBeCloseTo(6 / 36, 12);
  });

  it("follow a reroll", () => {
    const lucky = chancesOf((die) => (die(4) === 1 ? die(4) : 4));
    expect(lucky.get(1)).toBeCloseTo(1 / 16, 12);
  });

  it("are sampled, and close, for many dice", () => {
    const chances = [...chancesOf((die) => rollDice("20d6", die))];
    expect(chances.reduce((mean, [total, chance]) => mean + total * chance, 0)).toBeCloseTo(70, 0);
  });
});

describe("the forecast", () => {
  it("at −30 °F has a +2 save fail DC 10 seven times in twenty, and DC 11 eight", () => {
    const result = forecast([hero()], { temperatureF: -30 }, {});
    const { exhausted } = result.creatures[0];
    expect(exhausted[0]).toBe(0);
    expect(chanceAt(result, exhausted, 600)).toBeCloseTo(0.35, 9);
    expect(chanceAt(result, exhausted, 1200)).toBeCloseTo(1 - 0.65 * 0.6, 9);
  });

  it("has heavy armour in severe heat dead after exactly six failures", () => {
    const result = forecast([hero({ armor: "heavy" })], { temperatureF: 130 }, {});
    expect(result.evenOddsSeconds).toBe(3600);
    expect(result.creatures[0].down).toEqual([0, 0, 0, 0, 0, 0, 1]);
  });

  it("combines the party's chances", () => {
    // 1d6 takes 4 hit points half the time.
    const result = forecast([hero({ hp: 4 }), hero({ hp: 4 })], { gravity: 6 }, {});
    expect(chanceAt(result, result.anyDown, 6)).toBeCloseTo(0.75, 9);
    expect(result.evenOddsSeconds).toBe(6);
  });

  it.each([
    ["a mild place", hero(), {}],
    ["a suit", hero({ traits: ["enviroSuit"] }), { temperatureF: -200, atmosphere: "vacuum" }],
    ["checks that come only in combat", hero(), { gravity: 100, gravityRules: "degrees" }],
    ["unknown hit points", hero({ hp: null }), { gravity: 6 }],
  ])("has nobody down, given %s", (_case, sheet, environment) => {
    const { anyDown, evenOddsSeconds } = forecast([sheet], environment, {});
    expect([Math.max(...anyDown), evenOddsSeconds]).toEqual([0, null]);
  });

  it("has Strength 8 down on arrival at 2 g in increments", () => {
    const weak = hero({ scores: { str: 8, dex: 14, con: 14 } });
    expect(forecast([weak], { gravity: 2, gravityRules: "increments" }, {}).evenOddsSeconds).toBe(0);
  });

  it.each([[{ exhaustion: { atLeast: 2 } }], [{ not: [{ exhaustion: { below: 2 } }] }]])(
    "follows a hazard that spares those who fit %j",
    (match) => {
      const hazard = { id: "fumes", when: { temperatureF: 70 }, every: 60, onFail: [{ exhaustion: 1 }] };
      const downWith = (adjust) => {
        const book = parseRulebook({ format: 1, id: "mine", name: "Mine", hazards: [{ ...hazard, adjust }] });
        return forecastBy([hero()], { temperatureF: 70 }, {}, rules.with([book])).anyDown.at(-1);
      };
      expect([downWith([]), downWith([{ if: match, spared: true }])]).toEqual([1, 0]);
    },
  );

  it("takes an unknown save bonus as 0", () => {
    const result = forecast([hero({ odds: null })], { temperatureF: -30 }, {});
    expect(chanceAt(result, result.creatures[0].exhausted, 600)).toBeCloseTo(0.45, 9);
  });
});

describe("the forecast beside stays that the engine plays", () => {
  const STAYS = 600;
  // By the Dvoretzky–Kiefer–Wolfowitz bound, 600 honest stays stray this far once in 180 seeds.
  const TOLERANCE = 0.07;

  function play(sheet, environment, options, seconds, die) {
    const situation = { environment, creature: sheet.creature, idle: [] };
    const record = newRecord("", "", { moment: { seconds: 0, timeJumps: 0, combats: {} }, situation });
    record.backlog = [{ situation, events: [seconds], runMode: "skip" }];
    const update = newPendingUpdate(record, { sheet, rules, options });
    let exhausted = Infinity;
    let stepAt = 0;
    // Each step is seen before it is applied, so a new level belongs to the step before.
    const look = () => {
      if (update.vitals.exhaustion > sheet.vitals.exhaustion) exhausted = Math.min(exhausted, stepAt);
      stepAt = update.secondsPlayed;
      return true;
    };
    runSkip(update, { die, allows: look });
    look();
    const { downAfter, stop, seconds: played } = update.entries.findLast(({ tally }) => tally)?.tally ?? {};
    return { exhausted, down: downAfter ?? (stop ? played : Infinity) };
  }

  const slowPoison = { periodSeconds: 600, dc: 14, dcStep: 0, damage: "1d4", breathable: true };
  it.each([
    ["severe cold", hero(), { temperatureF: -30 }],
    ["cold, already tired", hero({ exhaustion: 2 }), { temperatureF: -10 }],
    ["fatal cold, resisted", hero({ tempHp: 7, resistances: ["cold"] }), { temperatureF: -60 }],
    ["severe heat, lucky", hero({ odds: { bonus: 1, rerollOnes: true, extraDice: "1d4" } }), { temperatureF: 130 }],
    ["a d20 game's naturals", hero({ odds: { bonus: 12, naturals: true } }), { temperatureF: -30 }],
    ["thin air and cold", hero(), { atmosphere: "severelyThin", temperatureF: -30 }],
    ["severely thick air", hero(), { atmosphere: "severelyThick" }],
    ["vacuum under the 2024 rules", hero(), { atmosphere: "vacuum" }, { suffocation: "exhaustion" }],
    ["heavy poison and crushing gravity", hero(), { atmosphere: "toxic", poison: POISON_PRESETS.heavy, gravity: 6 }],
    [
      "poison while exhaustion halves hit points",
      hero(),
      { atmosphere: "toxic", poison: slowPoison, temperatureF: -30 },
    ],
  ])("agrees on %s", (_case, sheet, environment, options = {}) => {
    const { seconds, creatures } = forecast([sheet], environment, options);
    let state = 7;
    const die = (faces) => Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * faces) + 1;
    const stays = Array.from({ length: STAYS }, () => play(sheet, environment, options, seconds.at(-1), die));
    expect(creatures[0].down.at(-1)).toBeGreaterThan(0.5);
    for (const curve of ["exhausted", "down"]) {
      const shareBy = (time) => stays.filter((stay) => stay[curve] <= time).length / STAYS;
      const gaps = seconds.map((time, point) => Math.abs(shareBy(time) - creatures[0][curve][point]));
      expect(Math.max(...gaps), curve).toBeLessThan(TOLERANCE);
    }
  });
});
