import type { AilmentKind, Book } from "../../core/book.ts";
import type { Creature } from "../../core/creature.ts";
import type { RuleOptions } from "../../core/options.ts";
import { bookFrom } from "../../core/rulebook/book.ts";
import type { Adjustment, Match, Rulebook } from "../../core/rulebook/format.ts";
import { HOUR_SECONDS, MINUTE_SECONDS } from "../../core/vocabulary.ts";
import { ourTable } from "../table.ts";
import { spared, SUITED } from "./gear.ts";

const TIRELESS: Match = { immune: "exhaustion" };
const HEAT_HARDY: Match[] = [{ resists: "fire" }, { trait: "heatAdapted" }];
const COLD_HARDY: Match[] = [{ resists: "cold" }, { trait: "coldAdapted" }];
const BULKY: Match[] = [{ armor: ["medium", "heavy"] }, { trait: ["heavyClothing", "coldGear"] }];

function heatTable(armorFails: boolean): Rulebook {
  const fails: Adjustment[] = armorFails ? [{ if: BULKY, mode: "fail" }] : [];
  return ourTable("heat", "temperature", [
    {
      id: "extreme",
      when: { temperatureF: { atLeast: 100, atMost: 120 } },
      every: HOUR_SECONDS,
      save: { roll: "con", dc: 5, dcStep: 1, survivalHelps: true },
      adjust: [
        ...spared(
          SUITED,
          TIRELESS,
          ...HEAT_HARDY,
          { place: { water: true } },
          { place: { immersion: ["swimming", "submerged"] } },
        ),
        { if: BULKY, mode: "disadvantage" },
      ],
      onFail: [{ exhaustion: 1 }],
    },
    {
      id: "severe",
      when: { temperatureF: { above: 120, atMost: 140 } },
      every: 10 * MINUTE_SECONDS,
      save: { roll: "con", dc: 10, dcStep: 1, survivalHelps: true },
      adjust: [
        ...spared(SUITED, TIRELESS),
        ...fails,
        { if: [...BULKY, { armor: "light" }], bonus: -4 },
        { if: HEAT_HARDY, mode: "advantage" },
      ],
      onFail: [{ exhaustion: 1 }],
    },
    {
      id: "fatal.exposure",
      when: { temperatureF: { above: 140 } },
      every: MINUTE_SECONDS,
      adjust: spared(SUITED, { immune: "fire" }, { trait: ["breathless", "ownAir"] }),
      onFail: [{ damage: "1d6", type: "fire", replacedBy: "exposureDice" }],
    },
    {
      id: "fatal",
      when: { temperatureF: { above: 140 } },
      every: 5 * MINUTE_SECONDS,
      save: { roll: "con", dc: 10, dcStep: 1 },
      adjust: spared(SUITED),
      onFail: [{ damage: "1d4", type: "fire", replacedBy: "saveDice" }],
    },
  ]);
}

const HEAT = heatTable(true);
const GENTLER_HEAT = heatTable(false);

const COLD = ourTable("cold", "temperature", [
  {
    id: "extreme",
    when: { temperatureF: { atLeast: -25, atMost: 0 } },
    every: HOUR_SECONDS,
    save: { roll: "con", dc: 10, survivalHelps: true },
    adjust: spared(SUITED, TIRELESS, { trait: "coldGear" }, ...COLD_HARDY),
    onFail: [{ exhaustion: 1 }],
  },
  {
    id: "severe",
    when: { temperatureF: { atLeast: -50, below: -25 } },
    every: 10 * MINUTE_SECONDS,
    save: { roll: "con", dc: 10, dcStep: 1, survivalHelps: true },
    adjust: [...spared(SUITED, TIRELESS, { trait: "coldGear" }), { if: COLD_HARDY, mode: "advantage" }],
    onFail: [{ exhaustion: 1 }],
  },
  {
    id: "fatal.exposure",
    when: { temperatureF: { below: -50 } },
    every: MINUTE_SECONDS,
    adjust: spared(SUITED),
    onFail: [{ damage: "1d6", type: "cold", replacedBy: "exposureDice" }],
  },
  {
    id: "fatal",
    when: { temperatureF: { below: -50 } },
    every: MINUTE_SECONDS,
    save: { roll: "con", dc: 10, dcStep: 1 },
    adjust: spared(SUITED),
    onFail: [{ damage: "1d4", type: "cold", replacedBy: "saveDice" }],
  },
]);

export function temperatureTables({ armorFailsInHeat = true }: RuleOptions): Rulebook[] {
  return [armorFailsInHeat ? HEAT : GENTLER_HEAT, COLD];
}

const SURVIVAL_HELP: AilmentKind = { heals: () => true };
const [heat, gentlerHeat] = [bookFrom(HEAT), bookFrom(GENTLER_HEAT)];

/** The creature as heat finds it: warmth that comes from magic is no heavy clothing. */
export function asClothed(creature: Creature): Creature {
  return creature.warmedByMagic
    ? { ...creature, traits: creature.traits?.filter((id) => id !== "coldGear") }
    : creature;
}

export const heatBook: Book = {
  ...heat,
  assess: (environment, creature, options) =>
    (options.armorFailsInHeat === false ? gentlerHeat : heat).assess(environment, asClothed(creature), options),
  afflictions: { survival: SURVIVAL_HELP },
};

export const coldBook = bookFrom(COLD);
