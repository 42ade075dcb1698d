import fc from "fast-check";
import { expect, test } from "vitest";
import { advance, hasMore } from "../../src/engine/checks/advance.ts";
import { caughtUp, newRecord } from "../../src/engine/time/backlog.ts";
import { newPendingUpdate } from "../../src/engine/pending-update.ts";
import { setRunMode } from "../../src/engine/checks/run-mode.ts";
import { rules } from "../../src/rulebooks/rules.ts";
import { rollDice } from "../../src/core/dice.ts";
import { seededRandom } from "../table/client/common/random.js";

const at = (seconds) => ({ seconds, timeJumps: 0, combats: {} });

/** Saves at −2 for each level of exhaustion, and takes half of any cold damage if it resists that. */
function sheetOf({ creature, bonus }, vitals) {
  return {
    creature,
    vitals,
    maxExhaustion: 6,
    exhaustionKills: true,
    damageTaken: (amount, type) => (creature.resistances.includes(type) ? Math.floor(amount / 2) : amount),
    odds: (_roll, { exhaustion }) => ({ bonus: bonus - 2 * exhaustion }),
    hpUnder: (hp) => hp,
  };
}

/** Lives through these stretches of time, writing after each step as the module does, until it is down or dead. */
async function live(stay, stretches, runMode) {
  const random = seededRandom(stay.dice);
  const die = (faces) => 1 + Math.floor(random() * faces);
  const situation = { environment: stay.environment, creature: stay.creature, idle: [] };
  let record = newRecord("owner", "name", { moment: at(0), situation });
  let vitals = { hp: stay.hp, tempHp: 5, exhaustion: 0 };
  let elapsed = 0;
  let steps = 0;
  let update;
  const isOut = () => update.vitals.hp <= 0 || update.vitals.exhaustion >= 6;
  const ports = {
    prompts: false,
    die,
    allows: () => !isOut() && ++steps > 0,
    roll: async (formula) => rollDice(formula, die),
    // The game system's roll: it knows nothing of the engine's way of rolling in memory.
    async rollSave({ hazard: { save } }) {
      const faces = save.mode === "normal" ? [die(20)] : [die(20), die(20)];
      const natural = save.mode === "disadvantage" ? Math.min(...faces) : Math.max(...faces);
      return { natural, total: natural + stay.bonus + save.bonus - 2 * vitals.exhaustion };
    },
  };
  for (const seconds of stretches) {
    record = caughtUp(record, [{ moment: at((elapsed += seconds)), situation }]).record;
    setRunMode(record, runMode);
    do {
      update = newPendingUpdate(record, { sheet: sheetOf(stay, vitals), rules, options: {} });
      await advance(update, ports);
      vitals = update.vitals;
    } while (hasMore(update) && !isOut());
    if (isOut()) return { vitals, steps };
  }
  // A bout is named after a row, and a skip has fewer rows.
  const afflictions = record.afflictions.map(({ bout, ...ailment }) => ailment);
  return { vitals, steps, clocks: record.clocks, afflictions };
}

const stays = fc.record({
  environment: fc.record({
    temperatureF: fc.constantFrom(70, 0, -30, -60, 100, 130, 150),
    atmosphere: fc.constantFrom("normal", "thin", "severelyThin", "thick", "severelyThick", "toxic"),
    gravity: fc.constantFrom(1, 1, 0, 2, 6),
  }),
  creature: fc.record({ armor: fc.constantFrom("none", "light", "heavy"), resistances: fc.subarray(["cold", "fire"]) }),
  bonus: fc.integer({ min: -2, max: 12 }),
  hp: fc.integer({ min: 1, max: 300 }),
  dice: fc.nat(),
});

test("one long skip equals many short ones, given the same dice", async () => {
  let steps = 0;
  const stretches = fc.array(fc.integer({ min: 1, max: 3600 }), { minLength: 2, maxLength: 30 });
  const property = fc.asyncProperty(stays, stretches, async (stay, short) => {
    const whole = await live(stay, [short.reduce((a, b) => a + b)], "skip");
    expect(whole).toEqual(await live(stay, short));
    steps += whole.steps;
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(steps).toBeGreaterThan(2000);
});
