// Forced marches, height, hunger and thirst. A journey sets each traveller's `pace`, `food` and `drink`.
import { bookFrom } from "../../core/rulebook/book.ts";
import type { Match, OutcomeRule, Rulebook } from "../../core/rulebook/format.ts";
import { PACES } from "../../core/travel.ts";
import { ABILITIES, CLIMATE_RULES, type ClimateRules, DAY_SECONDS, HOUR_SECONDS } from "../../core/vocabulary.ts";
import { under } from "../climate.ts";
import { FORTITUDE } from "../d20/temperature.ts";
import { OWN_SUPPLY } from "../sw5e/air.ts";
import { spared } from "../sw5e/gear.ts";
import { ourTable, type TableRow } from "../table.ts";
import { DAY_OF_MARCHING_HOURS } from "./distance.ts";
import { UNLIVING } from "./needs.ts";

const FORCED_MARCH = {
  ...{ id: "march", when: { pace: [...PACES] }, ignoresShelter: true },
  ...{ onset: DAY_OF_MARCHING_HOURS * HOUR_SECONDS, every: HOUR_SECONDS },
};
const WANT = { ignoresShelter: true, adjust: spared({ type: [...UNLIVING] }) };
const LESS_THAN_FULL = ["half", "short", "none"];
const ACCLIMATED: Match = { trait: "thinAirAcclimated" };
const HIGH = { altitudeFeet: { atLeast: 10_000 } };

/** Half a day's share does no harm, but it takes a full one to end the ailment. */
function goingWithout(kind: "food" | "drink", shares: string[], ailment: string): OutcomeRule[] {
  return [{ exhaustion: 1 }, { ailment }].map((outcome) => ({ ...outcome, if: { place: { [kind]: shares } } }));
}

const UNTIL_FED = { label: "", blocks: "restExhaustion", recovery: DAY_SECONDS } as const;

const FIFTH_EDITION = ourTable(
  "srd",
  undefined,
  [
    {
      ...FORCED_MARCH,
      save: { roll: "con", dc: 11, dcStep: 1 },
      adjust: spared({ place: HIGH, not: ACCLIMATED }),
      onFail: [{ exhaustion: 1 }],
    },
    {
      ...{ ...FORCED_MARCH, id: "highMarch", when: { ...FORCED_MARCH.when, ...HIGH }, onset: FORCED_MARCH.onset / 2 },
      ...{ save: { roll: "con", dc: 12, dcStep: 2 }, adjust: spared(ACCLIMATED), onFail: [{ exhaustion: 1 }] },
    },
    {
      id: "thirst",
      ...WANT,
      when: { drink: LESS_THAN_FULL },
      every: DAY_SECONDS,
      onFail: goingWithout("drink", ["short", "none"], "dehydrated"),
    },
    {
      id: "hunger",
      ...WANT,
      when: { food: ["half", "short"] },
      every: DAY_SECONDS,
      save: { roll: "con", dc: 10 },
      onFail: goingWithout("food", ["short"], "malnourished"),
    },
    {
      id: "starving",
      ...WANT,
      when: { food: "none" },
      onset: 4 * DAY_SECONDS,
      every: DAY_SECONDS,
      onFail: [{ exhaustion: 1 }, { ailment: "malnourished" }],
    },
  ],
  { ailments: { dehydrated: UNTIL_FED, malnourished: UNTIL_FED } },
);

const WEARYING = { damage: "1d6", type: "untyped", nonlethal: true };
const ENDURANCE = { roll: "con.check", dc: 10, dcStep: 1 } as const;
const UNHEALED = { label: "", condition: "fatigued", blocks: "healing" } as const;
const PEAK = { altitudeFeet: { above: 15_000 } };
const IN_THIN_AIR: Pick<TableRow, "save" | "ignoresShelter" | "adjust"> = {
  save: FORTITUDE,
  ignoresShelter: true,
  adjust: [...OWN_SUPPLY, ...spared({ ...ACCLIMATED, not: { place: PEAK } }), { if: ACCLIMATED, bonus: 4 }],
};

const D20 = ourTable(
  "d20",
  undefined,
  [
    { ...FORCED_MARCH, save: { ...ENDURANCE, dcStep: 2 }, onFail: [WEARYING, { exhaustion: 1, onlyFirst: true }] },
    {
      id: "altitude",
      when: { altitudeFeet: { atLeast: 5000 } },
      ...IN_THIN_AIR,
      every: HOUR_SECONDS,
      onFail: [{ ailment: "winded" }],
    },
    {
      id: "peak",
      when: PEAK,
      ...IN_THIN_AIR,
      every: 6 * HOUR_SECONDS,
      onFail: ABILITIES.map((ability) => ({ abilityDamage: "1", ability })),
    },
    {
      ...{ id: "thirst", ...WANT, when: { drink: LESS_THAN_FULL }, every: HOUR_SECONDS, save: ENDURANCE },
      ...{
        onset: { score: "con", times: HOUR_SECONDS, plus: DAY_SECONDS },
        onFail: [WEARYING, { ailment: "parched" }],
      },
    },
    {
      id: "hunger",
      ...WANT,
      when: { food: LESS_THAN_FULL },
      onset: 3 * DAY_SECONDS,
      every: DAY_SECONDS,
      save: ENDURANCE,
      onFail: [WEARYING, { ailment: "starved" }],
    },
  ],
  { ailments: { winded: { label: "", condition: "fatigued" }, parched: UNHEALED, starved: UNHEALED } },
);

const GRACE = { modifier: "con", times: DAY_SECONDS, plus: DAY_SECONDS } as const;

const PATHFINDER = ourTable(
  "pf2e",
  undefined,
  [
    { id: "thirsty", ...WANT, when: { drink: LESS_THAN_FULL }, trigger: "enter", onFail: [{ ailment: "thirsty" }] },
    { id: "hungry", ...WANT, when: { food: LESS_THAN_FULL }, trigger: "enter", onFail: [{ ailment: "hungry" }] },
    {
      id: "thirst",
      ...WANT,
      when: { drink: LESS_THAN_FULL },
      onset: GRACE,
      every: HOUR_SECONDS,
      onFail: [{ damage: "1d4", type: "untyped" }, { ailment: "parched" }],
    },
    {
      id: "hunger",
      ...WANT,
      when: { food: LESS_THAN_FULL },
      onset: GRACE,
      every: DAY_SECONDS,
      onFail: [{ damage: "1", type: "untyped" }, { ailment: "starved" }],
    },
  ],
  {
    ailments: {
      ...Object.fromEntries(["thirsty", "hungry"].map((name) => [name, { label: "", condition: "fatigued" as const }])),
      ...Object.fromEntries(["parched", "starved"].map((name) => [name, { label: "", blocks: "healing" as const }])),
    },
  },
);

export const TRAVEL_TABLES: Record<ClimateRules, Rulebook> = {
  sw5e: FIFTH_EDITION,
  srd: FIFTH_EDITION,
  d20: D20,
  pf2e: PATHFINDER,
};

export const travelBooks = CLIMATE_RULES.map((climate) => under([climate], bookFrom(TRAVEL_TABLES[climate])));
