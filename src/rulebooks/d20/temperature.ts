import { findAilment } from "../../core/ailment.ts";
import type { AilmentKind, Book } from "../../core/book.ts";
import type { Outcome } from "../../core/hazard.ts";
import { bookFrom } from "../../core/rulebook/book.ts";
import type { Adjustment, Match, OutcomeRule, Rulebook } from "../../core/rulebook/format.ts";
import { HOUR_SECONDS, MINUTE_SECONDS } from "../../core/vocabulary.ts";
import { spared, SUITED } from "../sw5e/gear.ts";
import { asClothed } from "../sw5e/temperature.ts";
import { ourTable } from "../table.ts";

export const FORTITUDE = { roll: "con", dc: 15, dcStep: 1 } as const;
const WITH_SURVIVAL = { ...FORTITUDE, survivalHelps: true };

const nonlethal = (damage: string, type: string): OutcomeRule & { damage: string } => ({
  damage,
  type,
  nonlethal: true,
});

/** A body keeps its warmth for hours in a vacuum. */
const SAFE_FROM_COLD = spared(SUITED, { immune: "cold" }, { place: { atmosphere: "vacuum", immersion: "none" } });
const COLD_HARDY = spared({ resists: "cold" }, { trait: "coldAdapted" });

const COLD = ourTable("d20", "temperature", [
  {
    id: "cold",
    when: { temperatureF: { atLeast: 0, below: 40 } },
    every: HOUR_SECONDS,
    save: WITH_SURVIVAL,
    adjust: [...SAFE_FROM_COLD, ...COLD_HARDY, ...spared({ trait: "coldGear" })],
    onFail: [nonlethal("1d6", "cold")],
  },
  {
    id: "cold.severe",
    when: { temperatureF: { atLeast: -20, below: 0 } },
    every: 10 * MINUTE_SECONDS,
    save: WITH_SURVIVAL,
    adjust: [...SAFE_FROM_COLD, ...COLD_HARDY, { if: { trait: "coldGear" }, every: HOUR_SECONDS }],
    onFail: [nonlethal("1d6", "cold")],
  },
  {
    id: "cold.extreme.exposure",
    when: { temperatureF: { below: -20 } },
    every: MINUTE_SECONDS,
    adjust: SAFE_FROM_COLD,
    onFail: [{ damage: "1d6", type: "cold", replacedBy: "exposureDice" }],
  },
  {
    id: "cold.extreme",
    when: { temperatureF: { below: -20 } },
    every: MINUTE_SECONDS,
    save: FORTITUDE,
    adjust: SAFE_FROM_COLD,
    onFail: [{ ...nonlethal("1d4", "cold"), replacedBy: "saveDice" }],
  },
]);

const SAFE_FROM_HEAT = spared(SUITED, { immune: "fire" });
const HEAT_HARDY = spared({ resists: "fire" }, { trait: "heatAdapted" });
const COVERED: Match[] = [{ armor: ["light", "medium", "heavy"] }, { trait: ["heavyClothing", "coldGear"] }];
const OVERDRESSED: Adjustment = { if: COVERED, bonus: -4 };

const HEAT = ourTable("d20", "temperature", [
  {
    id: "heat",
    when: { temperatureF: { above: 90, atMost: 110 } },
    every: HOUR_SECONDS,
    save: WITH_SURVIVAL,
    adjust: [...SAFE_FROM_HEAT, ...HEAT_HARDY, OVERDRESSED],
    onFail: [nonlethal("1d4", "fire")],
  },
  {
    id: "heat.severe",
    when: { temperatureF: { above: 110, atMost: 140 } },
    every: 10 * MINUTE_SECONDS,
    save: WITH_SURVIVAL,
    adjust: [...SAFE_FROM_HEAT, ...HEAT_HARDY, OVERDRESSED],
    onFail: [nonlethal("1d4", "fire")],
  },
  {
    id: "heat.extreme.exposure",
    when: { temperatureF: { above: 140 } },
    every: MINUTE_SECONDS,
    adjust: [...SAFE_FROM_HEAT, ...spared({ trait: ["breathless", "ownAir"] })],
    onFail: [{ damage: "1d6", type: "fire", replacedBy: "exposureDice" }],
  },
  {
    id: "heat.extreme",
    when: { temperatureF: { above: 140 } },
    every: 5 * MINUTE_SECONDS,
    save: FORTITUDE,
    adjust: [...SAFE_FROM_HEAT, OVERDRESSED],
    onFail: [{ ...nonlethal("1d4", "fire"), replacedBy: "saveDice" }],
  },
]);

export const D20_TABLES = [COLD, HEAT];

/** It counts the nonlethal damage that brought it on, and its fatigue lasts until there is none. */
const UNTIL_HEALED: AilmentKind = {
  start: (had, [points = 0]) => ({ ...had, nonlethal: (had?.nonlethal ?? 0) + points }),
  heals: (_environment, { nonlethal: unhealed }) => unhealed === 0,
};

/** The table's nonlethal damage brings on this ailment, and cannot be healed while the creature is exposed. */
function withFatigue(table: Rulebook, afflicts: string): Book {
  const book = bookFrom(table);
  const tiring = (outcome: Outcome): Outcome =>
    outcome.kind === "damage" && outcome.nonlethal ? { ...outcome, afflicts } : outcome;
  return {
    ...book,
    assess(environment, creature, options) {
      const hazards = book
        .assess(environment, table === HEAT ? asClothed(creature) : creature, options)
        .hazards.map((found) => ("reason" in found ? found : { ...found, onFail: found.onFail.map(tiring) }));
      const isExposed = hazards.some((found) => !("reason" in found));
      const unhealableNonlethal = isExposed && findAilment(creature.afflictions, afflicts)?.nonlethal;
      return unhealableNonlethal ? { hazards, modifiers: { unhealableNonlethal } } : { hazards };
    },
    afflictions: { [afflicts]: UNTIL_HEALED },
  };
}

export const d20TemperatureBooks = [withFatigue(COLD, "d20.hypothermia"), withFatigue(HEAT, "d20.heatstroke")];
