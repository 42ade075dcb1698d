import { bookFrom } from "../core/rulebook/book.ts";
import type { OutcomeRule, Rulebook } from "../core/rulebook/format.ts";
import { CLIMATE_RULES, type ClimateRules } from "../core/vocabulary.ts";
import { under } from "./climate.ts";
import { spared, SUITED } from "./sw5e/gear.ts";
import { ourTable, type TableRow } from "./table.ts";

/** The coolest lava. Nothing else that a creature can stand on is as hot. */
const LAVA_F = 1300;
const BOILING_F = 212;

const fire = (damage: string, only?: OutcomeRule["if"]): OutcomeRule => ({
  damage,
  type: "fire",
  ...(only && { if: only }),
});

const UNDER = { place: { immersion: "submerged" } };
const IN_IT = { place: { immersion: ["swimming", "submerged"] } };
const BY_CONTACT: Pick<TableRow, "trigger" | "adjust"> = {
  trigger: ["enter", "turn"],
  adjust: spared(SUITED, { flying: true }),
};

const lava = (...onFail: OutcomeRule[]): TableRow => ({
  id: "lava",
  when: { temperatureF: { atLeast: LAVA_F } },
  ...BY_CONTACT,
  onFail,
});

const BOILING: TableRow = {
  id: "boiling",
  when: { ...IN_IT.place, temperatureF: { atLeast: BOILING_F, below: LAVA_F } },
  ...BY_CONTACT,
  onFail: [fire("1d6", { not: UNDER }), fire("10d6", UNDER)],
};

/** In the 3.5 SRD, lava clings for 1d3 rounds, at half its dice. */
const CLINGING: TableRow[] = [
  {
    ...lava(
      fire("2d6", { not: IN_IT }),
      fire("20d6", IN_IT),
      { ailment: "spattered", lasts: "1d3 rounds", if: { not: IN_IT } },
      { ailment: "coated", lasts: "1d3 rounds", if: IN_IT },
    ),
    adjust: spared(SUITED, { flying: true }, { resists: "fire" }),
  },
  ...Object.entries({ spattered: "1d6", coated: "10d6" }).map(([id, dice]): TableRow => {
    return { id, while: id, when: { temperatureF: { below: LAVA_F } }, trigger: "turn", onFail: [fire(dice)] };
  }),
];

/** Lava and boiling water, which hurt by touch. */
export function contactTable(climate: ClimateRules): Rulebook {
  const rows = climate === "d20" ? CLINGING : [lava(fire(climate === "pf2e" ? "18d6" : "10d10"))];
  return ourTable("heat", "temperature", [...rows, BOILING], {
    ailments: { spattered: { label: "" }, coated: { label: "" } },
  });
}

export const contactBooks = CLIMATE_RULES.map((climate) => under([climate], bookFrom(contactTable(climate))));
